import { refusal } from "@/api/transport";
import { plainDigits } from "@/i18n/fold";
import { ask, hasCode } from "@/online/requests";

const CODE_LENGTH = 6;

/** The id of the game with this code, as it was typed. A refusal says what is wrong with it. */
export async function findGame(typed: string): Promise<string> {
  const code = plainDigits(typed).replace(/\D/g, "");
  if (code.length !== CODE_LENGTH) throw refusal("code-length", { count: code.length });
  try {
    return (await ask<{ id: string }>(`api/codes/${code}`)).id;
  } catch (error) {
    throw hasCode(error, "no-game") ? refusal("no-such-code") : error;
  }
}
