id: AVS-BLOCK-BSTART-TSTORE-RULES-001
summary: "BSTART.TSTORE: bystanders, successions, type codes"
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
expect: {memory: {0x416: e9ff25001900a5a5 cfffd3ff3800}}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x416, a1: 8}
  cases:
  - name: form 1, among other values
    given:
      sp: -1
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a, 0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: S16 | -23 37 25 | -49 -45 56
  - name: form 1, among the pointers and a reservation
    given:
      reservation: 0xb80
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      system_registers: {THREAD_PTR: 0xd4bd031eff72ba8, GLOBAL_PTR: 0x12f4d6f9f8b31e2b}
      tiles:
        T#1: S16 | -23 37 25 | -49 -45 56
  - name: form 1, among the trap registers
    given:
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x21c1b58d6f8fd163, ETEMP_ACR0: 0x307e6c7690596e90, EBARG_TPC_ACR0: 0}
      tiles:
        T#1: S16 | -23 37 25 | -49 -45 56
  - name: form 2, among other values
    given:
      sp: -1
      a0: 0x432
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a, 0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37: S16 pad=5 | 3 -25 36 | 15 -28 45
    run: &run1 BSTART.TSTORE.SPART S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x432: 0300e7ff2400a5a5 0f00e4ff2d00}}
  - name: form 2, among the pointers and a reservation
    given:
      a0: 0x432
      reservation: 0xb80
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      system_registers: {THREAD_PTR: 0xcafcb23d668d2820, GLOBAL_PTR: 0x59210e222b1a455a}
      tiles:
        S37: S16 pad=5 | 3 -25 36 | 15 -28 45
    run: *run1
    expect: {memory: {0x432: 0300e7ff2400a5a5 0f00e4ff2d00}}
  - name: form 2, among the trap registers
    given:
      a0: 0x432
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8adf444897ad7b38, ETEMP_ACR0: 0xa62b3d81f2e6cf3e, EBARG_TPC_ACR0: 0}
      tiles:
        S37: S16 pad=5 | 3 -25 36 | 15 -28 45
    run: *run1
    expect: {memory: {0x432: 0300e7ff2400a5a5 0f00e4ff2d00}}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 1, BSTART.TSTORE S16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.TSTORE S16; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x206}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 1, BSTART.TSTORE S16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.TSTORE S16
    expect: {fault: BundleControl}
  - name: form 1, BSTART.TSTORE S16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.TSTORE S16
    expect: {fault: BundlePostCommit}
  - name: form 1, BSTART.TSTORE S16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.TSTORE S16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 2, BSTART.TSTORE.SPART S16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.TSTORE.SPART S16; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x206}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 2, BSTART.TSTORE.SPART S16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.TSTORE.SPART S16
    expect: {fault: BundleControl}
  - name: form 2, BSTART.TSTORE.SPART S16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.TSTORE.SPART S16
    expect: {fault: BundlePostCommit}
  - name: form 2, BSTART.TSTORE.SPART S16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.TSTORE.SPART S16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: Each form of a move or a store takes each of its types
  given: {a0: 0x405, a1: 4}
  cases:
  - name: form 1, FP64
    given: {a0: 0x488, a1: 32, memory: {0x480: (a5)*72}, tiles: {T#1: FP64 | -1.75 0.5 -0.75 | 2.5 1.25 -1.5}}
    run: BSTART.TSTORE FP64; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x488: 000000000000fcbf 000000000000e03f 000000000000e8bf, 0x4a8: 0000000000000440 000000000000f43f 000000000000f8bf}}
  - name: form 1, FP32
    given: {a0: 0x454, a1: 16, memory: {0x450: (a5)*36}, tiles: {T#1: FP32 | 1.25 -3 0.75 | -2.5 -1.75 -1.5}}
    run: BSTART.TSTORE FP32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x454: 0000a03f000040c0 0000403fa5a5a5a5 000020c00000e0bf 0000c0bf}}
  - name: form 1, TF32
    given: {a0: 0x45c, a1: 16, memory: {0x458: (a5)*36}, tiles: {T#1: TF32 | -2 0.5 -0.75 | 1.75 -1.5 3.5}}
    run: BSTART.TSTORE TF32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x45c: 000000c00000003f 000040bfa5a5a5a5 0000e03f0000c0bf 00006040}}
  - name: form 1, HF32
    given: {a0: 0x464, a1: 16, memory: {0x460: (a5)*36}, tiles: {T#1: HF32 | 2 0.75 1.25 | -3.5 3 -1.75}}
    run: BSTART.TSTORE HF32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x464: 000000400000403f 0000a03fa5a5a5a5 000060c000004040 0000e0bf}}
  - name: form 1, FP16
    given: {a0: 0x432, a1: 8, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: FP16 | 0.75 -3 0.5 | -2 1.5 2.5}}
    run: BSTART.TSTORE FP16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x432: 003a00c20038a5a5 00c0003e0041}}
  - name: form 1, BF16
    given: {a0: 0x436, a1: 8, memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: BF16 | -0.75 -1.25 3 | 1.75 1.5 -3.5}}
    run: BSTART.TSTORE BF16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x436: 40bfa0bf4040a5a5 e03fc03f60c0}}
  - name: form 1, HiF8
    given: {a0: 0x41f, memory: {0x41e: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: HiF8 | -1.25 1.75 2.5 | 0.5 -2 -3.5}}
    run: BSTART.TSTORE HiF8; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41f: 8a0e12a5189096}}
  - name: form 1, E4M3
    given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E4M3 | 0.5 3 1.75 | -2.5 -1.5 1.25}}
    run: BSTART.TSTORE E4M3; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x405: 30443ea5c2bc3a}}
  - name: form 1, E5M2
    given: {a0: 0x419, memory: {0x418: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E5M2 | -3.5 -1.25 -1.75 | -0.75 1.5 -3}}
    run: BSTART.TSTORE E5M2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x419: c3bdbfa5ba3ec2}}
  - name: form 1, E3M2
    given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E3M2 | 1.75 0.75 -1.5 | -3.5 2.5 -2}}
    run: BSTART.TSTORE E3M2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x405: 0f0a2ea5331130}}
  - name: form 1, E2M3
    given: {a0: 0x403, memory: {0x402: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E2M3 | -3 -0.75 1.25 | -0.5 -3.5 -1.75}}
    run: BSTART.TSTORE E2M3; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x403: 34260aa524362e}}
  - name: form 1, E2M1X2
    given: {a1: 3, memory: {0x404: a5a5a5a5a5a5a5}, tiles: {T#1: E2M1X2 | 1 4 1.5 | -2 -3 -0.5}}
    run: BSTART.TSTORE E2M1X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x405: 62a3a5dca9}}
  - name: form 1, E1M2X2
    given: {a0: 0x401, a1: 3, memory: {0x400: a5a5a5a5a5a5a5}, tiles: {T#1: E1M2X2 | -1.25 1.75 -1.75 | 0.75 -1.75 0.5}}
    run: BSTART.TSTORE E1M2X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x401: 7dafa5f3a2}}
  - name: form 1, E8M0
    given: {a0: 0x40f, memory: {0x40e: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E8M0 | 1 1 2 | 2 4 2}}
    run: BSTART.TSTORE E8M0; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40f: 7f7f80a5808180}}
  - name: form 1, HiF4X2
    given: {a0: 0x413, a1: 3, memory: {0x412: a5a5a5a5a5a5a5}, tiles: {T#1: HiF4X2 | 0.75 1.25 0.5 | -1.75 1.75 1.5}}
    run: BSTART.TSTORE HiF4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x413: 53a2a57fa6}}
  - name: form 1, S64
    given: {a0: 0x488, a1: 32, memory: {0x480: (a5)*72}, tiles: {T#1: S64 | -9 18 50 | -49 -3 -30}}
    run: BSTART.TSTORE S64; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x488: f7ffffffffffffff 1200000000000000 3200000000000000, 0x4a8: cfffffffffffffff fdffffffffffffff e2ffffffffffffff}}
  - name: form 1, S32
    given: {a0: 0x414, a1: 16, memory: {0x410: (a5)*36}, tiles: {T#1: S32 | -23 -25 20 | 59 -35 -19}}
    run: BSTART.TSTORE S32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x414: e9ffffffe7ffffff 14000000a5a5a5a5 3b000000ddffffff edffffff}}
  - name: form 1, S16
    given: {a0: 0x432, a1: 8, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | 18 35 -42 | -31 57 -22}}
    expect: {memory: {0x432: 12002300d6ffa5a5 e1ff3900eaff}}
  - name: form 1, S8
    given: {a0: 0x411, memory: {0x410: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: S8 | -14 -37 -8 | -45 -56 40}}
    run: BSTART.TSTORE S8; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x411: f2dbf8a5d3c828}}
  - name: form 1, S4X2
    given: {a0: 0x41b, a1: 3, memory: {0x41a: a5a5a5a5a5a5a5}, tiles: {T#1: S4X2 | -6 2 -5 | -4 4 6}}
    run: BSTART.TSTORE S4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41b: 2aaba54ca6}}
  - name: form 1, U64
    given: {a0: 0x488, a1: 32, memory: {0x480: (a5)*72}, tiles: {T#1: U64 | 53 25 43 | 21 48 20}}
    run: BSTART.TSTORE U64; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x488: 3500000000000000 1900000000000000 2b00000000000000, 0x4a8: 1500000000000000 3000000000000000 1400000000000000}}
  - name: form 1, U32
    given: {a0: 0x434, a1: 16, memory: {0x430: (a5)*36}, tiles: {T#1: U32 | 29 44 6 | 51 43 49}}
    run: BSTART.TSTORE U32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x434: 1d0000002c000000 06000000a5a5a5a5 330000002b000000 31000000}}
  - name: form 1, U16
    given: {a0: 0x41e, a1: 8, memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 21 22 34 | 27 35 52}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41e: 150016002200a5a5 1b0023003400}}
  - name: form 1, U8
    given: {a0: 0x413, memory: {0x412: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: U8 | 28 7 33 | 30 13 18}}
    run: BSTART.TSTORE U8; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x413: 1c0721a51e0d12}}
  - name: form 1, U4X2
    given: {a0: 0x409, a1: 3, memory: {0x408: a5a5a5a5a5a5a5}, tiles: {T#1: U4X2 | 6 13 12 | 5 3 4}}
    run: BSTART.TSTORE U4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x409: d6aca535a4}}
  - name: form 2, FP64
    given: {a0: 0x498, a1: 32, memory: {0x490: (a5)*72}, tiles: {S37: FP64 pad=0x0000000000000005 | -0.5 -3.5 -3 | 1.5 -2 2.5}}
    run: BSTART.TSTORE.SPART FP64; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x498: 000000000000e0bf 0000000000000cc0 00000000000008c0, 0x4b8: 000000000000f83f 00000000000000c0 0000000000000440}}
  - name: form 2, FP32
    given: {a0: 0x42c, a1: 16, memory: {0x428: (a5)*36}, tiles: {S37: FP32 pad=7e-45 | -3 1.5 -0.75 | -1.75 3.5 -1.25}}
    run: BSTART.TSTORE.SPART FP32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x42c: 000040c00000c03f 000040bfa5a5a5a5 0000e0bf00006040 0000a0bf}}
  - name: form 2, TF32
    given: {a0: 0x424, a1: 16, memory: {0x420: (a5)*36}, tiles: {S37: TF32 pad=0x00000005 | 0.5 1.25 3.5 | -2 -1.75 2.5}}
    run: BSTART.TSTORE.SPART TF32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x424: 0000003f0000a03f 00006040a5a5a5a5 000000c00000e0bf 00002040}}
  - name: form 2, HF32
    given: {a0: 0x414, a1: 16, memory: {0x410: (a5)*36}, tiles: {S37: HF32 pad=0x00000005 | 0.5 -1.5 -1.25 | -0.75 3.5 1.75}}
    run: BSTART.TSTORE.SPART HF32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x414: 0000003f0000c0bf 0000a0bfa5a5a5a5 000040bf00006040 0000e03f}}
  - name: form 2, FP16
    given: {a0: 0x41a, a1: 8, memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: FP16 pad=3e-7 | -2 3 -3.5 | -1.75 1.5 0.75}}
    run: BSTART.TSTORE.SPART FP16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41a: 00c0004200c3a5a5 00bf003e003a}}
  - name: form 2, BF16
    given: {a0: 0x43a, a1: 8, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: BF16 pad=5e-40 | 1.75 -2.5 3 | -0.5 1.5 -1.25}}
    run: BSTART.TSTORE.SPART BF16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x43a: e03f20c04040a5a5 00bfc03fa0bf}}
  - name: form 2, HiF8
    given: {a0: 0x419, memory: {0x418: a5a5a5a5a5a5a5a5 a5}, tiles: {S37: HiF8 pad=4e-6 | -3.5 2 -1.5 | -3 0.75 -1.75}}
    run: BSTART.TSTORE.SPART HiF8; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x419: 96108ca5941c8e}}
  - name: form 2, E4M3
    given: {a0: 0x417, memory: {0x416: a5a5a5a5a5a5a5a5 a5}, tiles: {S37: E4M3 pad=0x05 | -2 -2.5 -3 | -0.5 -1.25 3.5}}
    run: BSTART.TSTORE.SPART E4M3; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x417: c0c2c4a5b0ba46}}
  - name: form 2, E5M2
    given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5}, tiles: {S37: E5M2 pad=8e-5 | 0.5 1.25 -2 | 0.75 3.5 3}}
    run: BSTART.TSTORE.SPART E5M2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x405: 383dc0a53a4342}}
  - name: form 2, E3M2
    given: {a0: 0x40d, memory: {0x40c: a5a5a5a5a5a5a5a5 a5}, tiles: {S37: E3M2 pad=0.3125 | -2 -2.5 1.25 | 0.5 0.75 1.5}}
    run: BSTART.TSTORE.SPART E3M2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40d: 30310da5080a0e}}
  - name: form 2, E2M3
    given: {a0: 0x417, memory: {0x416: a5a5a5a5a5a5a5a5 a5}, tiles: {S37: E2M3 pad=0.625 | -1.25 -1.5 0.5 | 0.75 3.5 3}}
    run: BSTART.TSTORE.SPART E2M3; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x417: 2a2c04a5061614}}
  - name: form 2, E2M1X2
    given: {a0: 0x40d, a1: 3, memory: {0x40c: a5a5a5a5a5a5a5}, tiles: {S37: E2M1X2 pad=3 | -1 4 -2 | -2 -0.5 2}}
    run: BSTART.TSTORE.SPART E2M1X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40d: 6aaca59ca4}}
  - name: form 2, E1M2X2
    given: {a1: 3, memory: {0x404: a5a5a5a5a5a5a5}, tiles: {S37: E1M2X2 pad=1.25 | 1.75 0.5 1.75 | -1.75 -1.5 0.75}}
    run: BSTART.TSTORE.SPART E1M2X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x405: 27a7a5efa3}}
  - name: form 2, E8M0
    given: {a0: 0x419, memory: {0x418: a5a5a5a5a5a5a5a5 a5}, tiles: {S37: E8M0 pad=2e-37 | 2 4 2 | 0.5 2 2}}
    run: BSTART.TSTORE.SPART E8M0; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x419: 808180a57e8080}}
  - name: form 2, HiF4X2
    given: {a0: 0x41f, a1: 3, memory: {0x41e: a5a5a5a5a5a5a5}, tiles: {S37: HiF4X2 pad=1.25 | 1.75 -0.5 1.75 | 1.75 1.5 0.75}}
    run: BSTART.TSTORE.SPART HiF4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41f: a7a7a567a3}}
  - name: form 2, S64
    given: {a0: 0x448, a1: 32, memory: {0x440: (a5)*72}, tiles: {S37: S64 pad=5 | 31 -21 -33 | 6 -27 -17}}
    run: BSTART.TSTORE.SPART S64; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x448: 1f00000000000000 ebffffffffffffff dfffffffffffffff, 0x468: 0600000000000000 e5ffffffffffffff efffffffffffffff}}
  - name: form 2, S32
    given: {a0: 0x404, a1: 16, memory: {0x400: (a5)*36}, tiles: {S37: S32 pad=5 | -30 -44 -47 | -33 16 42}}
    run: BSTART.TSTORE.SPART S32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x404: e2ffffffd4ffffff d1ffffffa5a5a5a5 dfffffff10000000 2a000000}}
  - name: form 2, S16
    given: {a0: 0x422, a1: 8, memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: S16 pad=5 | -16 -18 8 | 37 58 36}}
    run: *run1
    expect: {memory: {0x422: f0ffeeff0800a5a5 25003a002400}}
  - name: form 2, S8
    given: {a0: 0x413, memory: {0x412: a5a5a5a5a5a5a5a5 a5}, tiles: {S37: S8 pad=5 | 55 -35 34 | -26 11 48}}
    run: BSTART.TSTORE.SPART S8; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x413: 37dd22a5e60b30}}
  - name: form 2, S4X2
    given: {a0: 0x41b, a1: 3, memory: {0x41a: a5a5a5a5a5a5a5}, tiles: {S37: S4X2 pad=5 | 3 -2 -6 | 5 2 3}}
    run: BSTART.TSTORE.SPART S4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41b: e3aaa525a3}}
  - name: form 2, U64
    given: {a0: 0x428, a1: 32, memory: {0x420: (a5)*72}, tiles: {S37: U64 pad=5 | 38 14 50 | 33 28 44}}
    run: BSTART.TSTORE.SPART U64; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x428: 2600000000000000 0e00000000000000 3200000000000000, 0x448: 2100000000000000 1c00000000000000 2c00000000000000}}
  - name: form 2, U32
    given: {a0: 0x424, a1: 16, memory: {0x420: (a5)*36}, tiles: {S37: U32 pad=5 | 34 39 42 | 22 54 38}}
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x424: 2200000027000000 2a000000a5a5a5a5 1600000036000000 26000000}}
  - name: form 2, U16
    given: {a0: 0x402, a1: 8, memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 38 39 33 | 41 26 27}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x402: 260027002100a5a5 29001a001b00}}
  - name: form 2, U8
    given: {a0: 0x409, memory: {0x408: a5a5a5a5a5a5a5a5 a5}, tiles: {S37: U8 pad=5 | 4 24 38 | 12 47 29}}
    run: BSTART.TSTORE.SPART U8; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x409: 041826a50c2f1d}}
  - name: form 2, U4X2
    given: {a0: 0x40f, a1: 3, memory: {0x40e: a5a5a5a5a5a5a5}, tiles: {S37: U4X2 pad=5 | 12 2 13 | 6 8 5}}
    run: BSTART.TSTORE.SPART U4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40f: 2cada586}}
