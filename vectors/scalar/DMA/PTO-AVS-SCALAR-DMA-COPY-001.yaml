id: PTO-AVS-SCALAR-DMA-COPY-001
summary: "DMA: copies"
instruction: DMA
origin: avs fill, with the model's results
rule: Exactly 64 bytes are copied, at any alignment
given: {a0: 0x400}
run: dma [a0], a1
cases:
- name: whole lines
  given: {a1: 0x800, memory: {0x3fe: 4d4242125670c62a 1a06470fc3b00f83 f910fc22ef4411a4 604fe5eed61660ec 349403d3eb23c6b8 0248e105348cd4b1 7b7794f8910e4904 7c02b69c78e1ca13 53266b45}}
  expect: {memory: {0x800: 42125670c62a1a06 470fc3b00f83f910 fc22ef4411a4604f e5eed61660ec3494 03d3eb23c6b80248 e105348cd4b17b77 94f8910e49047c02 b69c78e1ca135326}}
- name: from the end
  given: {a0: 0xfc0, a1: 0x400, memory: {0xfbe: 52d5d34bb611baa6 14d274c5356714f9 526ecda2a7e24b6a 014985191074d749 a7bc8e221a7dd12e fcd97f3ef05d3f88 7426f936dd991389 555b746c8a270565 766e}}
  expect: {memory: {0x400: d34bb611baa614d2 74c5356714f9526e cda2a7e24b6a0149 85191074d749a7bc 8e221a7dd12efcd9 7f3ef05d3f887426 f936dd991389555b 746c8a270565766e}}
- name: to the end
  given: {a1: 0xfc0, memory: {0x3fe: 5db1951bf8b0cb14 728a1527e6ae5b80 0a8c17353370c8f0 bf0adcc1c9db7453 ad3a85dffd4320c4 8e64621ce180e25f ad2210242d8f3a3f 07d6962a1180e010 6a826a50}}
  expect: {memory: {0xfc0: 951bf8b0cb14728a 1527e6ae5b800a8c 17353370c8f0bf0a dcc1c9db7453ad3a 85dffd4320c48e64 621ce180e25fad22 10242d8f3a3f07d6 962a1180e0106a82}}
- name: to the end of an application's memory
  given: {a1: 0xbc0, ring: 2, memory: {0x3fe: ddda9ce04b028876 46a944878de2e4a6 c1820bd8c9a567f8 fd156e041acd794e 2066409a629b2938 412f69e472c44ad9 c4b7ebeed017a285 26cfb60277c7e2d9 7399a9c1}}
  expect: {memory: {0xbc0: 9ce04b02887646a9 44878de2e4a6c182 0bd8c9a567f8fd15 6e041acd794e2066 409a629b2938412f 69e472c44ad9c4b7 ebeed017a28526cf b60277c7e2d97399}}
- name: from byte 1 to byte 3
  given: {a0: 0x839, a1: 0x4c3, memory: {0x837: 426d427e0289d67c fe27a3676564f83f a4a12ba5796f4e1a 772162a7a870dcc2 bddbaa49d2414aab 9bb1ea52e376d770 18f69820605085c7 eab826bb1b283a87 86295245}}
  expect: {memory: {0x4c3: 427e0289d67cfe27 a3676564f83fa4a1 2ba5796f4e1a7721 62a7a870dcc2bddb aa49d2414aab9bb1 ea52e376d77018f6 9820605085c7eab8 26bb1b283a878629}}
- name: from byte 2 to byte 6
  given: {a0: 0x83a, a1: 0x4c6, memory: {0x838: 49bb33fb827d4c43 0fa95be21a8c3248 a79a19291e04e67a 231b105f2ced5ce1 f50ca4e460d0eddf a0ec02c5f009fa25 c117f91aa990337c 272a8b9e004feabb be4cbe15}}
  expect: {memory: {0x4c6: 33fb827d4c430fa9 5be21a8c3248a79a 19291e04e67a231b 105f2ced5ce1f50c a4e460d0eddfa0ec 02c5f009fa25c117 f91aa990337c272a 8b9e004feabbbe4c}}
- name: from byte 3 to byte 1
  given: {a0: 0x83b, a1: 0x4c1, memory: {0x839: 762ae5e4dfa018f6 1e4c7c904ae4af0f d5a227f12ce6f1dc 4701ab0a19098dac d294d1aa1f9981ec f003f76c05d9724f 8cbce5969968dfe6 03b0a9ff6f53395f 82466fc1}}
  expect: {memory: {0x4c1: e5e4dfa018f61e4c 7c904ae4af0fd5a2 27f12ce6f1dc4701 ab0a19098dacd294 d1aa1f9981ecf003 f76c05d9724f8cbc e5969968dfe603b0 a9ff6f53395f8246}}
- name: from byte 4 to byte 4
  given: {a0: 0x83c, a1: 0x4c4, memory: {0x83a: 2af2a7718bf4975b d7be34a7ae75f259 5ebe9fa037d1fb4b 05188b8e8a9fb205 ba4377f6812f5e9b 67f06638188a1e60 e8fb915c2c3ebccb 56c9446a97b57cd7 f7af67cf}}
  expect: {memory: {0x4c4: a7718bf4975bd7be 34a7ae75f2595ebe 9fa037d1fb4b0518 8b8e8a9fb205ba43 77f6812f5e9b67f0 6638188a1e60e8fb 915c2c3ebccb56c9 446a97b57cd7f7af}}
- name: from byte 5 to byte 7
  given: {a0: 0x83d, a1: 0x4c7, memory: {0x83b: 397d444dbfec09c0 1c649fb62bec2fd9 4338b7700a9ade5b 5c2763ff150bedcc 10ed48e7a21bd9cf 0e4d81ad49226d0d 1a7192c3a0de788f 51277528b57a0e70 108277de}}
  expect: {memory: {0x4c7: 444dbfec09c01c64 9fb62bec2fd94338 b7700a9ade5b5c27 63ff150bedcc10ed 48e7a21bd9cf0e4d 81ad49226d0d1a71 92c3a0de788f5127 7528b57a0e701082}}
- name: from byte 6 to byte 2
  given: {a0: 0x83e, a1: 0x4c2, memory: {0x83c: b9e0f1e25b931a90 1a4b4a6c1294617a db8380430ca976b6 c171fbad0c6a7739 d6ad03c35c15c1e3 7ab4b7e39d8becee c905e9e8a9b2c81b e24a487f1bedce9c 9e572830}}
  expect: {memory: {0x4c2: f1e25b931a901a4b 4a6c1294617adb83 80430ca976b6c171 fbad0c6a7739d6ad 03c35c15c1e37ab4 b7e39d8beceec905 e9e8a9b2c81be24a 487f1bedce9c9e57}}
- name: from byte 7 to byte 5
  given: {a0: 0x83f, a1: 0x4c5, memory: {0x83d: 10c942ef8a440f2f 7ac631fa48c61fea c56b9f6ba38b567c 961e9e2bfc0e05d6 3473bb13d5685469 ea8630d789b771c0 64a1da0b2573bc1b 488397cc0009215d 9277f15a}}
  expect: {memory: {0x4c5: 42ef8a440f2f7ac6 31fa48c61feac56b 9f6ba38b567c961e 9e2bfc0e05d63473 bb13d5685469ea86 30d789b771c064a1 da0b2573bc1b4883 97cc0009215d9277}}
- name: across a line
  given: {a0: 0x533, a1: 0xa4e, memory: {0x531: 448fefab6d2779e7 d7aae7e6b8d8da8e 42fad3ff11b397e1 c832dd19b6b77800 806777e0ba7d61d0 d17994a642ca9133 f2b7d803a7e4e28d 6d6f1df13ce01e98 e459290d}}
  expect: {memory: {0xa4e: efab6d2779e7d7aa e7e6b8d8da8e42fa d3ff11b397e1c832 dd19b6b778008067 77e0ba7d61d0d179 94a642ca9133f2b7 d803a7e4e28d6d6f 1df13ce01e98e459}}
- name: across a page
  given: {a0: 0x4ff3, a1: 0xefce, memory_size: 65536, memory: {0x4ff1: 8f11f095de16a4cf bb713d4ed46da3c2 40b053c3baaa4283 13f948396380afc6 b22c26694f2f23bc 53a8aa8d43de6ea5 c39a836207263d74 961d9774d0bc6144 415a1ed6}}
  expect: {memory: {0xefce: f095de16a4cfbb71 3d4ed46da3c240b0 53c3baaa428313f9 48396380afc6b22c 26694f2f23bc53a8 aa8d43de6ea5c39a 836207263d74961d 9774d0bc6144415a}}
