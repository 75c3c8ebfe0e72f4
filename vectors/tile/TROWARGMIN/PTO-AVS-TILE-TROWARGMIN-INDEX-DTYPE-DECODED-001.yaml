id: PTO-AVS-TILE-TROWARGMIN-INDEX-DTYPE-DECODED-001
summary: "TROWARGMIN: types, attributes"
instruction: TROWARGMIN
origin: avs fill, with the model's results
expect: {tiles: {U#1: U32 | 0}}
cases:
- rule: The operation takes just its own types
  cases:
  - name: ordinary FP32
    given: {tiles: {T#1: FP32 | 3 -0.5}}
    run: BSTART.SFU TROWARGMIN, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1}}
  - name: ordinary FP16
    given: {tiles: {T#1: FP16 | -3.5 1.5}}
    run: BSTART.SFU TROWARGMIN, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary BF16
    given: {tiles: {T#1: BF16 | -1.75 1.5}}
    run: BSTART.SFU TROWARGMIN, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary S32
    given: {tiles: {T#1: S32 | 26 19}}
    run: BSTART.SFU TROWARGMIN, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1}}
  - name: ordinary S16
    given: {tiles: {T#1: S16 | 35 8}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1}}
  - name: ordinary S8
    given: {tiles: {T#1: S8 | 44 49}}
    run: BSTART.SFU TROWARGMIN, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary U32
    given: {tiles: {T#1: U32 | 18 21}}
    run: BSTART.SFU TROWARGMIN, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary U16
    given: {tiles: {T#1: U16 | 18 10}}
    run: BSTART.SFU TROWARGMIN, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1}}
  - name: ordinary U8
    given: {tiles: {T#1: U8 | 29 50}}
    run: BSTART.SFU TROWARGMIN, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  cases:
  - name: B.DATR with a type, in S32
    breaks: attributes-apply
    given: {tiles: {T#1: S32 | 51 19 57 | 41 34 2}}
    run: BSTART.SFU TROWARGMIN, S32; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
