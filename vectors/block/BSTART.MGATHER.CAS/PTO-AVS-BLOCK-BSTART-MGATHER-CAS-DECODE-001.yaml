id: PTO-AVS-BLOCK-BSTART-MGATHER-CAS-DECODE-001
summary: "BSTART.MGATHER.CAS: encoding"
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
given: {a0: 0x40a, tiles: {T#1: U32 pe_mask=0001 | 6 8 12 | 14 4 0, U#1: S16 pe_mask=0001 | 32725 32718 -6 | -22 -16 49, M#1: S16 pe_mask=0001 | 42 49 5 | 21 15 -50}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.MGATHER.CAS S8
    given:
      a0: 0x403
      memory: {0x402: a5d3dea5dbfca5c9 13a5}
      tiles:
        T#1: U32 pe_mask=0001 | 4 3 6 | 7 0 1
        U#1: S8 pe_mask=0001 | -4 -37 -55 | -109 83 -34
        M#1: S8 pe_mask=0001 | 3 36 54 | -20 44 33
    run: BSTART.MGATHER.CAS S8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x404: 21a52403a536}, tiles: {N#1: S8 pe_mask=0001 pad=0 | -4 -37 -55 | 19 -45 -34}}
  - name: the fields of BSTART.MGATHER.CAS E8M0
    given:
      a0: 0x405
      memory: {0x405: a5817f80a57f8081 a5}
      tiles:
        T#1: U32 pe_mask=0001 | 7 3 1 | 6 2 5
        U#1: E8M0 pe_mask=0001 | 4 6e-39 1e-38 | 2 1 1
        M#1: E8M0 pe_mask=0001 | 0.5 1 0.5 | 1 2 2
    run: BSTART.MGATHER.CAS E8M0; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x407: 8080a5807f7e}, tiles: {N#1: E8M0 pe_mask=0001 pad=6e-39 | 4 2 4 | 2 1 1}}
  - name: the fields of BSTART.MGATHER.CAS U64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 2d00000000000000 a5a5a5a5a5a5a5a5 0a00000000000000 3300000000000000 1c00000000000000 a5a5a5a5a5a5a5a5 3800000000000000 0f00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 16 24 32 | 0 56 48
        U#1: U64 pe_mask=0001 | 10 51 0x800000000000001c | 0x800000000000002d 15 56
        M#1: U64 pe_mask=0001
         | 0xfffffffffffffff5 0xffffffffffffffcc 0xffffffffffffffe3
         | 0xffffffffffffffd2 0xfffffffffffffff0 0xffffffffffffffc7
    run: BSTART.MGATHER.CAS U64; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x478: f5ffffffffffffff ccffffffffffffff, 0x498: c7ffffffffffffff f0ffffffffffffff}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 10 51 28 | 45 15 56}}
  - name: the fields of BSTART.MGATHER.CAS HiF8
    given:
      a0: 0x41f
      memory: {0x41e: a50e96a5a5909298 8aa5}
      tiles:
        T#1: U32 pe_mask=0001 | 7 6 0 | 5 1 4
        U#1: HiF8 pe_mask=0001 | -1.25 -0.5 -1.75 | -2.5 3.5 -2
        M#1: HiF8 pe_mask=0001 | 0.0015 3072 0xf1 | 24576 6144 inf
    run: BSTART.MGATHER.CAS HiF8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x423: 6f6d6775}, tiles: {N#1: HiF8 pe_mask=0001 pad=0 | -1.25 -0.5 1.75 | -2.5 -3.5 -2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {memory: {0x408: a5a53100a5a5f0ff d5ffceffa5a5faff eaffa5a5}}
  cases:
  - name: bit 1 inverted
    run: 0x90811183
  - name: bit 9 inverted
    run: 0x90811381
  - name: bit 10 inverted
    run: 0x90811581
  - name: bit 11 inverted
    run: 0x90811981
  - name: bit 12 inverted
    run: 0x90810181
  - name: bit 13 inverted
    run: 0x90813181
  - name: bit 14 inverted
    run: 0x90815181
  - name: bit 16 inverted
    run: 0x90801181
  - name: bit 17 inverted
    run: 0x90831181
  - name: bit 18 inverted
    run: 0x90851181
  - name: bit 19 inverted
    run: 0x90891181
  - name: bit 24 inverted
    run: 0x91811181
  - name: bit 25 inverted
    run: 0x92811181
  - name: bit 26 inverted
    run: 0x94811181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {memory: {0x408: a5a53100a5a5f0ff d5ffceffa5a5faff eaffa5a5}}
  cases:
  - name: DataType of 15
    run: 0x78811181
  - name: DataType of 21
    run: 0xa8811181
  - name: DataType of 22
    run: 0xb0811181
  - name: DataType of 23
    run: 0xb8811181
  - name: DataType of 29
    run: 0xe8811181
  - name: DataType of 30
    run: 0xf0811181
  - name: DataType of 31
    run: 0xf8811181
