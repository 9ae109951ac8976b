share-copy = کپی
share-copied = کپی شد
share-selected = انتخاب شد؛ از منوی مرورگر کپی کنید.
share-send = فرستادن پیوند
