id: PTO-AVS-BLOCK-BSTART-TMOV-DECODE-001
summary: "BSTART.TMOV: encoding"
instruction: BSTART.TMOV
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 1, the fields of BSTART.TMOV E2M3
    given: {tiles: {T#1: E2M3 | -1.25 -0.5 1.5 | 2 1.75 -0.75}}
    run: BSTART.TMOV E2M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 | -1.25 -0.5 1.5 | 2 1.75 -0.75}}
  - name: form 1, the fields of BSTART.TMOV HiF8
    given: {tiles: {T#1: HiF8 | 3.5 -3 0.75 | 1.75 2.5 0.5}}
    run: BSTART.TMOV HiF8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 | 3.5 -3 0.75 | 1.75 2.5 0.5}}
  - name: form 1, the fields of BSTART.TMOV S32
    given: {tiles: {T#1: S32 | -26 32 -28 | 54 12 -3}}
    run: BSTART.TMOV S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | -26 32 -28 | 54 12 -3}}
  - name: form 1, the fields of BSTART.TMOV E8M0
    given: {tiles: {T#1: E8M0 | 2 2 4 | 1 2 0.5}}
    run: BSTART.TMOV E8M0; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 | 2 2 4 | 1 2 0.5}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {tiles: {T#1: S16 | 22 26 -19 | -12 -25 21}}
  cases:
  - name: form 1, bit 1 inverted
    run: 0x90211183
  - name: form 1, bit 9 inverted
    run: 0x90211381
  - name: form 1, bit 10 inverted
    run: 0x90211581
  - name: form 1, bit 11 inverted
    run: 0x90211981
  - name: form 1, bit 12 inverted
    run: 0x90210181
  - name: form 1, bit 13 inverted
    run: 0x90213181
  - name: form 1, bit 14 inverted
    run: 0x90215181
  - name: form 1, bit 16 inverted
    run: 0x90201181
  - name: form 1, bit 18 inverted
    run: 0x90251181
  - name: form 1, bit 19 inverted
    run: 0x90291181
  - name: form 1, bit 24 inverted
    run: 0x91211181
  - name: form 1, bit 25 inverted
    run: 0x92211181
  - name: form 1, bit 26 inverted
    run: 0x94211181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {tiles: {T#1: S16 | 22 26 -19 | -12 -25 21}}
  cases:
  - name: form 1, DataType of 15
    run: 0x78211181
  - name: form 1, DataType of 21
    run: 0xa8211181
  - name: form 1, DataType of 22
    run: 0xb0211181
  - name: form 1, DataType of 23
    run: 0xb8211181
  - name: form 1, DataType of 29
    run: 0xe8211181
  - name: form 1, DataType of 30
    run: 0xf0211181
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 2, the fields of BSTART.TMOV.L2S.INSERT S4X2
    given: {tiles: {T#1: S4X2 | 5 -3 -2 | -6 -2 3}}
    run: BSTART.TMOV.L2S.INSERT S4X2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S4X2 published=false | 5 -3 -2 | -6 -2 3}}
  - name: form 2, the fields of BSTART.TMOV.L2S.INSERT U16
    given: {tiles: {T#1: U16 | 47 14 5 | 34 41 18}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U16 published=false | 47 14 5 | 34 41 18}}
  - name: form 2, the fields of BSTART.TMOV.L2S.INSERT E3M2
    given: {tiles: {T#1: E3M2 | 2.5 0.5 1.5 | -1.25 3 -3.5}}
    run: BSTART.TMOV.L2S.INSERT E3M2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E3M2 published=false | 2.5 0.5 1.5 | -1.25 3 -3.5}}
  - name: form 2, the fields of BSTART.TMOV.L2S.INSERT E4M3
    given: {tiles: {T#1: E4M3 | -1.5 -3 -1.25 | 3.5 0.5 2}}
    run: BSTART.TMOV.L2S.INSERT E4M3; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E4M3 published=false | -1.5 -3 -1.25 | 3.5 0.5 2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {tiles: {T#1: S16 | -42 -37 -24 | 13 29 3}}
  cases:
  - name: form 2, bit 1 inverted
    run: 0x90911183
  - name: form 2, bit 9 inverted
    run: 0x90911381
  - name: form 2, bit 10 inverted
    run: 0x90911581
  - name: form 2, bit 11 inverted
    run: 0x90911981
  - name: form 2, bit 12 inverted
    run: 0x90910181
  - name: form 2, bit 13 inverted
    run: 0x90913181
  - name: form 2, bit 14 inverted
    run: 0x90915181
  - name: form 2, bit 16 inverted
    run: 0x90901181
  - name: form 2, bit 17 inverted
    run: 0x90931181
  - name: form 2, bit 18 inverted
    run: 0x90951181
  - name: form 2, bit 19 inverted
    run: 0x90991181
  - name: form 2, bit 24 inverted
    run: 0x91911181
  - name: form 2, bit 25 inverted
    run: 0x92911181
  - name: form 2, bit 26 inverted
    run: 0x94911181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {tiles: {T#1: S16 | -42 -37 -24 | 13 29 3}}
  cases:
  - name: form 2, DataType of 15
    run: 0x78911181
  - name: form 2, DataType of 21
    run: 0xa8911181
  - name: form 2, DataType of 22
    run: 0xb0911181
  - name: form 2, DataType of 23
    run: 0xb8911181
  - name: form 2, DataType of 29
    run: 0xe8911181
  - name: form 2, DataType of 30
    run: 0xf0911181
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 3, the fields of BSTART.TMOV.L2S.PUBLISH U4X2
    given: {tiles: {T#1: U4X2 | 8 4 2 | 6 9 10}}
    run: BSTART.TMOV.L2S.PUBLISH U4X2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U4X2 | 8 4 2 | 6 9 10}}
  - name: form 3, the fields of BSTART.TMOV.L2S.PUBLISH S8
    given: {tiles: {T#1: S8 | -40 -45 -48 | 21 -42 11}}
    run: BSTART.TMOV.L2S.PUBLISH S8; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S8 | -40 -45 -48 | 21 -42 11}}
  - name: form 3, the fields of BSTART.TMOV.L2S.PUBLISH E2M3
    given: {tiles: {T#1: E2M3 | -1.25 -1.5 0.75 | 2 1.75 3.5}}
    run: BSTART.TMOV.L2S.PUBLISH E2M3; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E2M3 | -1.25 -1.5 0.75 | 2 1.75 3.5}}
  - name: form 3, the fields of BSTART.TMOV.L2S.PUBLISH BF16
    given: {tiles: {T#1: BF16 | -0.75 -1.75 0.5 | 3.5 -1.25 2}}
    run: BSTART.TMOV.L2S.PUBLISH BF16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: BF16 | -0.75 -1.75 0.5 | 3.5 -1.25 2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {tiles: {T#1: S16 | -54 -45 -5 | 57 49 -50}}
  cases:
  - name: form 3, bit 1 inverted
    run: 0x90a11183
  - name: form 3, bit 9 inverted
    run: 0x90a11381
  - name: form 3, bit 10 inverted
    run: 0x90a11581
  - name: form 3, bit 11 inverted
    run: 0x90a11981
  - name: form 3, bit 12 inverted
    run: 0x90a10181
  - name: form 3, bit 13 inverted
    run: 0x90a13181
  - name: form 3, bit 14 inverted
    run: 0x90a15181
  - name: form 3, bit 16 inverted
    run: 0x90a01181
  - name: form 3, bit 17 inverted
    run: 0x90a31181
  - name: form 3, bit 18 inverted
    run: 0x90a51181
  - name: form 3, bit 19 inverted
    run: 0x90a91181
  - name: form 3, bit 24 inverted
    run: 0x91a11181
  - name: form 3, bit 25 inverted
    run: 0x92a11181
  - name: form 3, bit 26 inverted
    run: 0x94a11181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {tiles: {T#1: S16 | -54 -45 -5 | 57 49 -50}}
  cases:
  - name: form 3, DataType of 15
    run: 0x78a11181
  - name: form 3, DataType of 21
    run: 0xa8a11181
  - name: form 3, DataType of 22
    run: 0xb0a11181
  - name: form 3, DataType of 23
    run: 0xb8a11181
  - name: form 3, DataType of 29
    run: 0xe8a11181
  - name: form 3, DataType of 30
    run: 0xf0a11181
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 4, the fields of BSTART.TMOV.S2L.BROADCAST E1M2X2
    given: {tiles: {S37: &tile1 E1M2X2 pad=1.25 | 1.75 1.75 -0.75 | 0.5 1.75 1.5}}
    run: BSTART.TMOV.S2L.BROADCAST E1M2X2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile1}}
  - name: form 4, the fields of BSTART.TMOV.S2L.BROADCAST S16
    given: {tiles: {S37: S16 pad=5 | 42 -54 -23 | 16 12 38}}
    run: BSTART.TMOV.S2L.BROADCAST S16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pad=5 | 42 -54 -23 | 16 12 38}}
  - name: form 4, the fields of BSTART.TMOV.S2L.BROADCAST E2M1X2
    given: {tiles: {S37: E2M1X2 pad=3 | -0.5 -1 3 | 1.5 -2 1}}
    run: BSTART.TMOV.S2L.BROADCAST E2M1X2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E2M1X2 pad=3 | -0.5 -1 3 | 1.5 -2 1}}
  - name: form 4, the fields of BSTART.TMOV.S2L.BROADCAST S32
    given: {tiles: {S37: S32 pad=5 | 50 29 -30 | 15 54 47}}
    run: BSTART.TMOV.S2L.BROADCAST S32; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 pad=5 | 50 29 -30 | 15 54 47}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {tiles: {S37: S16 pad=5 | 10 23 36 | 49 15 -54}}
  cases:
  - name: form 4, bit 1 inverted
    run: 0x90b11183
  - name: form 4, bit 9 inverted
    run: 0x90b11381
  - name: form 4, bit 10 inverted
    run: 0x90b11581
  - name: form 4, bit 11 inverted
    run: 0x90b11981
  - name: form 4, bit 12 inverted
    run: 0x90b10181
  - name: form 4, bit 13 inverted
    run: 0x90b13181
  - name: form 4, bit 14 inverted
    run: 0x90b15181
  - name: form 4, bit 16 inverted
    run: 0x90b01181
  - name: form 4, bit 17 inverted
    run: 0x90b31181
  - name: form 4, bit 18 inverted
    run: 0x90b51181
  - name: form 4, bit 19 inverted
    run: 0x90b91181
  - name: form 4, bit 22 inverted
    run: 0x90f11181
  - name: form 4, bit 24 inverted
    run: 0x91b11181
  - name: form 4, bit 25 inverted
    run: 0x92b11181
  - name: form 4, bit 26 inverted
    run: 0x94b11181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {tiles: {S37: S16 pad=5 | 10 23 36 | 49 15 -54}}
  cases:
  - name: form 4, DataType of 15
    run: 0x78b11181
  - name: form 4, DataType of 21
    run: 0xa8b11181
  - name: form 4, DataType of 22
    run: 0xb0b11181
  - name: form 4, DataType of 23
    run: 0xb8b11181
  - name: form 4, DataType of 29
    run: 0xe8b11181
  - name: form 4, DataType of 30
    run: 0xf0b11181
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 5, the fields of BSTART.TMOV.S2L.EXTRACT E3M2
    given: {tiles: {S37: &tile2 E3M2 pad=0.3125 | -2 -2.5 -3.5 | -0.75 1.75 -0.5}}
    run: BSTART.TMOV.S2L.EXTRACT E3M2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile2}}
  - name: form 5, the fields of BSTART.TMOV.S2L.EXTRACT S8
    given: {tiles: {S37: S8 pad=5 | -14 -8 -41 | 40 -31 15}}
    run: BSTART.TMOV.S2L.EXTRACT S8; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 pad=5 | -14 -8 -41 | 40 -31 15}}
  - name: form 5, the fields of BSTART.TMOV.S2L.EXTRACT U4X2
    given: {tiles: {S37: U4X2 pad=5 | 6 12 9 | 3 8 4}}
    run: BSTART.TMOV.S2L.EXTRACT U4X2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U4X2 pad=5 | 6 12 9 | 3 8 4}}
  - name: form 5, the fields of BSTART.TMOV.S2L.EXTRACT HiF8
    given: {tiles: {S37: HiF8 pad=4e-6 | 1.25 3 -2 | -1.5 0.75 -1.75}}
    run: BSTART.TMOV.S2L.EXTRACT HiF8; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HiF8 pad=4e-6 | 1.25 3 -2 | -1.5 0.75 -1.75}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {tiles: {S37: S16 pad=5 | 23 38 53 | -15 52 -58}}
  cases:
  - name: form 5, bit 1 inverted
    run: 0x90c11183
  - name: form 5, bit 9 inverted
    run: 0x90c11381
  - name: form 5, bit 10 inverted
    run: 0x90c11581
  - name: form 5, bit 11 inverted
    run: 0x90c11981
  - name: form 5, bit 12 inverted
    run: 0x90c10181
  - name: form 5, bit 13 inverted
    run: 0x90c13181
  - name: form 5, bit 14 inverted
    run: 0x90c15181
  - name: form 5, bit 16 inverted
    run: 0x90c01181
  - name: form 5, bit 17 inverted
    run: 0x90c31181
  - name: form 5, bit 18 inverted
    run: 0x90c51181
  - name: form 5, bit 19 inverted
    run: 0x90c91181
  - name: form 5, bit 24 inverted
    run: 0x91c11181
  - name: form 5, bit 25 inverted
    run: 0x92c11181
  - name: form 5, bit 26 inverted
    run: 0x94c11181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {tiles: {S37: S16 pad=5 | 23 38 53 | -15 52 -58}}
  cases:
  - name: form 5, DataType of 15
    run: 0x78c11181
  - name: form 5, DataType of 21
    run: 0xa8c11181
  - name: form 5, DataType of 22
    run: 0xb0c11181
  - name: form 5, DataType of 23
    run: 0xb8c11181
  - name: form 5, DataType of 29
    run: 0xe8c11181
  - name: form 5, DataType of 30
    run: 0xf0c11181
