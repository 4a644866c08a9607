sidelong_library(widgets PUBLIC game view input cryptography lan PRIVATE lib::qrcodegen)
