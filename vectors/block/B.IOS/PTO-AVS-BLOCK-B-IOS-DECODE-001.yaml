id: PTO-AVS-BLOCK-B-IOS-DECODE-001
summary: "B.IOS: encoding"
instruction: B.IOS
origin: avs fill, with the model's results
given: {a0: 0x422, a1: 8}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  given: {a0: 0x43a}
  cases:
  - name: the fields of B.IOS mask=0010, ->S158<4KB>
    given: {memory: {0x438: a5a539003500dfff a5a5f2ffecffd0ff a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0010, ->S158<4KB>; BSTOP
    expect: {tiles: {S158: S16 shape=512x4 pe_mask=0010 | _ _ _ | _ _ _}}
  - name: the fields of B.IOS mask=1111, ->S72<64KB>
    given: {a0: 0x416, memory: {0x414: a5a5280011000b00 a5a50c00f2ff3600 a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S72<64KB>; BSTOP
    expect: {tiles: {S72: S16 shape=8192x4 | 40 17 11 | 12 -14 54}}
  - name: the fields of B.IOS mask=0100, ->S53<32KB>
    given: {memory: {0x438: a5a50400ccffc9ff a5a5ebffd2fff1ff a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0100, ->S53<32KB>; BSTOP
    expect: {tiles: {S53: S16 shape=4096x4 pe_mask=0100 | _ _ _ | _ _ _}}
  - name: the fields of B.IOS mask=1000, ->S193<2KB>
    given: {a0: 0x406, memory: {0x404: a5a51d003000f5ff a5a5daff20003a00 a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1000, ->S193<2KB>; BSTOP
    expect: {tiles: {S193: S16 shape=256x4 pe_mask=1000 | 29 48 -11 | -38 32 58}}
  - name: the fields of B.IOS mask=0001, ->S111<128B>
    given: {a0: 0x42a, memory: {0x428: a5a5c6ff1d00eaff a5a508002e003400 a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0001, ->S111<128B>; BSTOP
    expect: {tiles: {S111: S16 pe_mask=0001 | _ _ _ | _ _ _}}
  - name: the fields of B.IOS mask=0001, ->S178<512B>
    given: {a0: 0x432, memory: {0x430: a5a5f7ffc9fff9ff a5a5c7ff3a00ccff a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0001, ->S178<512B>; BSTOP
    expect: {tiles: {S178: S16 shape=64x4 pe_mask=0001 | _ _ _ | _ _ _}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {memory: {0x420: a5a507000f00c7ff a5a5d8ff3b00c8ff a5a5}}
  cases:
  - name: bit 4 inverted
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x02509e03
  - name: bit 5 inverted
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x02509e33
  - name: bit 6 inverted
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x02509e53
  - name: bit 7 inverted
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x02509e93
  - name: bit 8 inverted
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x02509f13
  - name: bit 12 inverted
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x02508e13
  - name: bit 13 inverted
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x0250be13
  - name: bit 19 inverted
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x02589e13
  - name: bit 28 inverted
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x12509e13
  - name: bit 29 inverted
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x22509e13
  - name: bit 30 inverted
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x42509e13
  - name: bit 31 inverted
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x82509e13
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {memory: {0x420: a5a507000f00c7ff a5a5d8ff3b00c8ff a5a5}}
  cases:
  - name: SizeCode of 13
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x02569e13
  - name: SizeCode of 14
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x02571e13
  - name: SizeCode of 15
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x02579e13
