id: PTO-AVS-TILE-TCVT-STATIC-001
summary: "TCVT: selector"
instruction: TCVT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 13 -57 2 | -9 24 46}}
    run: BSTART.VEC TCVT, S16; B.DATR U32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x4 pad=0 | 13 0xffffffc7 2 | 0xfffffff7 24 46}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 pe_mask=0100 | 13 -57 2 | -9 24 46}}
    run: BSTART.VEC TCVT, S16; B.DATR U32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x4 pe_mask=0100 pad=0 | 13 0xffffffc7 2 | 0xfffffff7 24 46}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  cases:
  - name: selector 0x19
    run: BSTART.TEPL 0, 25, S16
  - name: selector 0x1f
    run: BSTART.TEPL 0, 31, S16
