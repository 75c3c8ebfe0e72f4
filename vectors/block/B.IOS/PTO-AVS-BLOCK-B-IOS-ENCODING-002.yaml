id: PTO-AVS-BLOCK-B-IOS-ENCODING-002
summary: "B.IOS: registers"
instruction: B.IOS
origin: avs fill, with the model's results
given:
  tiles:
    S0: U32 shape=4x8 pad=5 | 50 43 | 36 46 | 58 57 | 39 32
    S1: U32 shape=4x8 pad=5 | 27 10 | 32 20 | 13 30 | 41 18
    S63: U32 shape=4x8 pad=5 | 21 23 | 25 41 | 37 42 | 20 36
    S64: U32 shape=4x8 pad=5 | 5 14 | 26 21 | 8 30 | 57 24
    S127: U32 shape=4x8 pad=5 | 12 56 | 37 24 | 47 58 | 44 23
    S128: U32 shape=4x8 pad=5 | 4 54 | 53 5 | 51 44 | 35 48
    S255: U32 shape=4x8 pad=5 | 22 28 | 29 50 | 15 31 | 18 44
expect: {fault: TileLegality}
cases:
- rule: "It names its register absolutely: with size code 0 as a source, and with any other as a destination"
  given: {a0: 0x47c, a1: 12}
  cases:
  - name: S0 as a source
    given: {memory: {0x478: (a5)*52}}
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S0, mask=1111; BSTOP
    expect: {memory: {0x47c: 320000002b000000 a5a5a5a524000000 2e000000a5a5a5a5 3a00000039000000 a5a5a5a527000000 20000000}}
  - name: S0 as a destination
    given: {a0: 0x40c, memory: {0x408: a5a5a5a512000000 3a000000a5a5a5a5 0c00000010000000 a5a5a5a506000000 33000000a5a5a5a5 2800000037000000 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S0<128B>; BSTOP
    expect: {tiles: {S0: U32 shape=4x8 pad=5 | 18 58 | 12 16 | 6 51 | 40 55}}
  - name: S1 as a source
    given: {memory: {0x478: (a5)*52}}
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S1, mask=1111; BSTOP
    expect: {memory: {0x47c: 1b0000000a000000 a5a5a5a520000000 14000000a5a5a5a5 0d0000001e000000 a5a5a5a529000000 12000000}}
  - name: S1 as a destination
    given: {a0: 0x41c, memory: {0x418: a5a5a5a538000000 2f000000a5a5a5a5 0500000007000000 a5a5a5a53a000000 1a000000a5a5a5a5 0a00000010000000 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; BSTOP
    expect: {tiles: {S1: U32 shape=4x8 pad=5 | 56 47 | 5 7 | 58 26 | 10 16}}
  - name: S63 as a source
    given: {memory: {0x478: (a5)*52}}
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S63, mask=1111; BSTOP
    expect: {memory: {0x47c: 1500000017000000 a5a5a5a519000000 29000000a5a5a5a5 250000002a000000 a5a5a5a514000000 24000000}}
  - name: S63 as a destination
    given: {memory: {0x478: a5a5a5a508000000 29000000a5a5a5a5 1c0000001b000000 a5a5a5a537000000 26000000a5a5a5a5 1d0000000f000000 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S63<128B>; BSTOP
    expect: {tiles: {S63: U32 shape=4x8 pad=5 | 8 41 | 28 27 | 55 38 | 29 15}}
  - name: S64 as a source
    given: {memory: {0x478: (a5)*52}}
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S64, mask=1111; BSTOP
    expect: {memory: {0x47c: 050000000e000000 a5a5a5a51a000000 15000000a5a5a5a5 080000001e000000 a5a5a5a539000000 18000000}}
  - name: S64 as a destination
    given: {a0: 0x464, memory: {0x460: a5a5a5a52e000000 06000000a5a5a5a5 3100000011000000 a5a5a5a515000000 19000000a5a5a5a5 2100000023000000 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S64<128B>; BSTOP
    expect: {tiles: {S64: U32 shape=4x8 pad=5 | 46 6 | 49 17 | 21 25 | 33 35}}
  - name: S127 as a source
    given: {memory: {0x478: (a5)*52}}
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S127, mask=1111; BSTOP
    expect: {memory: {0x47c: 0c00000038000000 a5a5a5a525000000 18000000a5a5a5a5 2f0000003a000000 a5a5a5a52c000000 17000000}}
  - name: S127 as a destination
    given: {a0: 0x404, memory: {0x400: a5a5a5a52f000000 31000000a5a5a5a5 0500000035000000 a5a5a5a51b000000 16000000a5a5a5a5 210000000a000000 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S127<128B>; BSTOP
    expect: {tiles: {S127: U32 shape=4x8 pad=5 | 47 49 | 5 53 | 27 22 | 33 10}}
  - name: S128 as a source
    given: {memory: {0x478: (a5)*52}}
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S128, mask=1111; BSTOP
    expect: {memory: {0x47c: 0400000036000000 a5a5a5a535000000 05000000a5a5a5a5 330000002c000000 a5a5a5a523000000 30000000}}
  - name: S128 as a destination
    given: {a0: 0x45c, memory: {0x458: a5a5a5a50d000000 13000000a5a5a5a5 110000002e000000 a5a5a5a530000000 1c000000a5a5a5a5 2d0000001d000000 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S128<128B>; BSTOP
    expect: {tiles: {S128: U32 shape=4x8 pad=5 | 13 19 | 17 46 | 48 28 | 45 29}}
  - name: S255 as a source
    given: {memory: {0x478: (a5)*52}}
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S255, mask=1111; BSTOP
    expect: {memory: {0x47c: 160000001c000000 a5a5a5a51d000000 32000000a5a5a5a5 0f0000001f000000 a5a5a5a512000000 2c000000}}
  - name: S255 as a destination
    given: {memory: {0x478: a5a5a5a516000000 2d000000a5a5a5a5 2300000032000000 a5a5a5a526000000 1e000000a5a5a5a5 0b0000001a000000 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S255<128B>; BSTOP
    expect: {tiles: {S255: U32 shape=4x8 pad=5 | 22 45 | 35 50 | 38 30 | 11 26}}
  - name: a source in a load
    breaks: ios-size-marks-destination
    given:
      memory: {0x478: a5a5a5a516000000 2d000000a5a5a5a5 2300000032000000 a5a5a5a526000000 1e000000a5a5a5a5 0b0000001a000000 a5a5a5a5}
      tiles:
        S0: none
        S1: none
        S63: none
        S64: none
        S127: none
        S128: none
        S255: none
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S0, mask=1111; BSTOP
  - name: a destination in a store
    breaks: ios-size-marks-destination
    given:
      memory: {0x478: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5 | 4 36 | 29 2 | 17 30 | 40 50
        S0: none
        S1: none
        S63: none
        S64: none
        S127: none
        S128: none
        S255: none
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
- rule: A wrong fixed bit is illegal even so
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 28 and mask 0000
    given: {tiles: {S0: none, S1: none, S63: none, S64: none, S127: none, S128: none, S255: none}}
    run: BSTART.TLOAD U32; 0x10001013
  - name: bit 19 outside a bundle
    given: {tiles: {S0: none, S1: none, S63: none, S64: none, S127: none, S128: none, S255: none}}
    run: 0x00081013
