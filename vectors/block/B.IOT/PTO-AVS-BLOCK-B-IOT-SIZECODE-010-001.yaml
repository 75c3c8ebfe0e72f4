id: PTO-AVS-BLOCK-B-IOT-SIZECODE-010-001
summary: "B.IOT: largest size, encoding"
instruction: B.IOT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Size code 10 is 64 KB
  cases:
  - name: code 10
    given: {a0: 0xae35853500000035}
    run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 2, 64; B.IOR a0; B.IOT mask=0001, <last>, ->T<64KB>; BSTOP
    expect: {tiles: {T#1: U32 shape=256x64 pe_mask=0001 | 53 53 53 | 53 53 53}}
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: form 2, SizeCode of 11
    given: {tiles: {T#1: S16 | -53 -39 -3 | -37 -46 51, U#1: S16 | 16 -10 -53 | 9 -35 54}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x400dcf13
  - name: form 2, SizeCode of 12
    given: {tiles: {T#1: S16 | -53 -39 -3 | -37 -46 51, U#1: S16 | 16 -10 -53 | 9 -35 54}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x400e4f13
  - name: form 2, SizeCode of 13
    given: {tiles: {T#1: S16 | -53 -39 -3 | -37 -46 51, U#1: S16 | 16 -10 -53 | 9 -35 54}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x400ecf13
  - name: form 2, SizeCode of 14
    given: {tiles: {T#1: S16 | -53 -39 -3 | -37 -46 51, U#1: S16 | 16 -10 -53 | 9 -35 54}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x400f4f13
  - name: form 2, SizeCode of 15
    given: {tiles: {T#1: S16 | -53 -39 -3 | -37 -46 51, U#1: S16 | 16 -10 -53 | 9 -35 54}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x400fcf13
  - name: form 4, SizeCode of 11
    given: {tiles: {T#1: S16 | 44 55 9 | -43 -21 -35}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x000ddf93
  - name: form 4, SizeCode of 12
    given: {tiles: {T#1: S16 | 44 55 9 | -43 -21 -35}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x000e5f93
  - name: form 4, SizeCode of 13
    given: {tiles: {T#1: S16 | 44 55 9 | -43 -21 -35}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x000edf93
  - name: form 4, SizeCode of 14
    given: {tiles: {T#1: S16 | 44 55 9 | -43 -21 -35}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x000f5f93
  - name: form 4, SizeCode of 15
    given: {tiles: {T#1: S16 | 44 55 9 | -43 -21 -35}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x000fdf93
  - name: form 5, SizeCode of 0
    given: {a0: 0x3e9986203e5fffc6}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x00086e93
  - name: form 5, SizeCode of 11
    given: {a0: 0x3e9986203e5fffc6}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x000dee93
  - name: form 5, SizeCode of 12
    given: {a0: 0x3e9986203e5fffc6}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x000e6e93
  - name: form 5, SizeCode of 13
    given: {a0: 0x3e9986203e5fffc6}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x000eee93
  - name: form 5, SizeCode of 14
    given: {a0: 0x3e9986203e5fffc6}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x000f6e93
  - name: form 5, SizeCode of 15
    given: {a0: 0x3e9986203e5fffc6}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x000fee93
