id: AVS-SCALAR-HL-REMU-RULES-001
summary: "HL.REMU: bystanders, every code, routing, threefold aliasing, nowhere, missing entries"
instruction: HL.REMU
origin: avs fill, with the model's results
run: hl.remu a0, a1, ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xf5f90345fb63c60e, a1: 0x606e, a2: -91, a3: -91}
  expect: {a2: 0x3986, a3: 0x28d012218e1dc}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8e505fb25b4cf05f, GLOBAL_PTR: 0xa12613583148e3b3}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7d338f695180aa4f, ETEMP_ACR0: 0xa5d601b666ddd23e, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xbc962d380e9472a4, a0: 0x5256f988cf348a6a, a1: 0x62bd770a9ec70740, a2: 0x9b0a413b12989317, a3: 0x30f46868df5ed15, a5: 0x72e6, a6: 0x4df4, a7: 0x4a6a, ra: 0x61aa, s0: 0x40f7}
    run: hl.remu sp, a5, ->s2, s8; hl.remu a0, a6, ->s3, x0; hl.remu a1, a7, ->s4, x1; hl.remu a2, ra, ->s5, x2; hl.remu a3, s0, ->s6, x3
    expect: {s2: 0x19f0, s3: 0x482a, s4: 0x25c0, s5: 0x1139, s6: 0x1a70, s8: 0x1a42e6ab413be, x0: 0x10e67e08117d0, x1: 0x153afc98785c0, x2: 0x196654c6facb3, x3: 0xc0e91df3e43}
  - name: turns 5 to 9
    given: {a4: 0xaa0c58897bd4bd1d, a5: 0x9bf12995666db523, a6: 0x2269ed3598b423e, a7: 0xa491fffda0852fb7, ra: 0xdfc710a3b31ea3ee, s1: 0x6d3f, s2: 0x6b32, s3: 0x7ad6, s4: 0x6e0b, s5: 0x77cd}
    run: hl.remu a4, s1, ->s7, sp; hl.remu a5, s2, ->s8, a0; hl.remu a6, s3, ->x0, a1; hl.remu a7, s4, ->x1, a2; hl.remu ra, s5, ->x2, a3
    expect: {sp: 0x18e7acabaef27, a0: 0x1746a49bf6499, a1: 0x47b898f708c, a2: 0x17ed9b701c6d9, a3: 0x1de2fa268a654, s7: 0x4784, s8: 0x1c41, x0: 0x7536, x1: 0x6664, x2: 0x66aa}
  - name: turns 10 to 14
    given: {s0: 0x1c54a855cb5f213b, s1: 0x19ab4f46c107f0fa, s2: 0x60ef6d6c7eeb57, s3: 0xd888d6604ee2bb9f, s4: 0xae41aed187ed66d4, s6: 0x642f, s7: 0x54d6, s8: 0x729e, x0: 0x5b34, x1: 0x4c08}
    run: hl.remu s0, s6, ->x3, a4; hl.remu s1, s7, ->sp, a5; hl.remu s2, s8, ->a0, a6; hl.remu s3, x0, ->a1, a7; hl.remu s4, x1, ->a2, ra
    expect: {sp: 0x2426, a0: 0x6443, a1: 0xe8f, a2: 0x40ec, a4: 0x4864c7408b93, a5: 0x4d75832e01be, a6: 0xd881cd0d56, a7: 0x25fcb9d95f054, ra: 0x24aba6f21e13d, x3: 0x153e}
  - name: turns 15 to 19
    given: {sp: 0x5764, a0: 0x6f34, a1: 0x7c99, s5: 0x783ab98c89ee7e38, s6: 0xdaadda460d4cf7fa, s7: 0xcccdbdfeeeb908a3, s8: 0x177b1aa636f11386, x0: 0xfb95c1b1661cf31b, x2: 0x5fb9, x3: 0x70c1}
    run: hl.remu s5, x2, ->a3, s0; hl.remu s6, x3, ->a4, s1; hl.remu s7, sp, ->a5, s2; hl.remu s8, a0, ->a6, s3; hl.remu x0, a1, ->a7, s4
    expect: {a3: 0x39d, a4: 0x1018, a5: 0x5237, a6: 0x86, a7: 0x5fe4, s0: 0x1418a67d38ef3, s1: 0x1f07ef3933e62, s2: 0x257f26dbf7293, s3: 0x360e1fc817c0, s4: 0x204e8ec5b204f}
  - name: turns 20 to 24
    given: {sp: 0x72a1a65000304837, a2: 0x451d, a3: 0x5459, a4: 0x4d6f, a5: 0x78d1, x1: 0x77c183337db6fe89, x2: 0x50555cd3a712a7e6, x3: 0x9b67a63a720e9885, t: [0xf360f9f09dd8a6d8], u: [28, 29, 0x72fb]}
    run: hl.remu x1, a2, ->ra, s5; hl.remu x2, a3, ->s0, s6; hl.remu x3, a4, ->s1, s7; hl.remu sp, a5, ->s2, s8; hl.remu t#1, u#3, ->s3, x0
    expect: {ra: 0x1759, s0: 0x29f9, s1: 0x394a, s2: 0x53e3, s3: 0x43ab, s5: 0x1bb95617fccf0, s6: 0xf3d10fae53b5, s7: 0x201c713a5fcf5, s8: 0xf2e502df4414, x0: 0x21ddfdad9e9f7}
  - name: turns 25 to 26
    given: {t: [0x5aa5, 0x3028cb6d540473a, 0xefb663c76cc12d18], u: [28, 29, 30, 0x6afa]}
    run: hl.remu t#2, u#4, ->s4, x1; hl.remu t#3, t#1, ->s5, x2
    expect: {s4: 0x9d6, s5: 0x144, x1: 0x733f644701a, x2: 0x2a5001e713844}
  - name: turns 27 to 28
    given: {t: [24, 0x695c, 0x7f22, 0x3b0596bf543a330d], u: [0x48d05beb4de2c0bf]}
    run: hl.remu t#4, t#2, ->s6, x3; hl.remu u#1, t#3, ->s7, sp
    expect: {sp: 0x929f03a0e6d5, s6: 0x5e35, s7: 0x6d75, x3: 0x8f68f64ffeba}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 0x5a11], u: [0x76d2, 0xc5b4121578024170, 0x26b646f1f4e64fb7]}
    run: hl.remu u#2, t#4, ->s8, a0; hl.remu u#3, u#1, ->x0, a1
    expect: {a0: 0x231f1141faa66, a1: 0x5367d41e4591, s8: 0x14aa, x0: 0x68c5}
  - name: turns 31
    given: {u: [28, 0x7e33, 30, 0xb0774b1280f3f008]}
    run: hl.remu u#4, u#2, ->x1, a2
    expect: {a2: 0x165f7d4b924b6, x1: 0xbc6}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4041fcc07ed5a4b8], u: [28, 29, 30, 0x64f9]}
    run: hl.remu t#4, u#4, ->u, t
    expect: {t: [0xa2ea4efa0e60, 24, 25, 26], u: [0x2958, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x65e0], u: [28, 29, 30, 0x24e2bc29b11962b]}
    run: hl.remu u#4, t#4, ->t, u
    expect: {t: [0xd8b, 24, 25, 26], u: [0x5cb07e0dacb, 28, 29, 30]}
  - name: U to U
    given: {u: [0x1dfcecee1dbf0ca0, 0x7048]}
    run: hl.remu u#1, u#2, ->u, u
    expect: {u: [0x445f4e00684d, 0x6f8, 0x1dfcecee1dbf0ca0, 0x7048]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0xe022e1abf497d278}
    run: hl.remu x3, x3, ->x3, a0
    expect: {a0: 1, x3: 0}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0xbaa38d62c3d3157e}
    run: hl.remu x3, x3, ->a0, x3
    expect: {a0: 0, x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x605d, a2: -91}
    run: hl.remu zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xce770beea1a9eb3a, a2: -91}
    run: hl.remu a0, zero, ->a1, a2
    expect: {a1: 0xce770beea1a9eb3a, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xf141080c989f7c0b, a1: 0x5feb, a2: -91}
    run: hl.remu a0, a1, ->zero, a2
    expect: {a2: 0x283e4ef8b52ce}
  - name: RegDst1 is zero
    given: {a0: 0x5ab0a96ab9a29656, a1: 0x79a0, a2: -91}
    run: hl.remu a0, a1, ->a2, zero
    expect: {a2: 0x70f6}
  - name: discard codes
    given: {a0: 0xeb81356e93532d12, a1: 0x47b1, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.remu a0, a1, ->discard29, discard25
      hl.remu a0, a1, ->discard28, discard29
      hl.remu a0, a1, ->discard26, discard28
      hl.remu a0, a1, ->discard24, discard26
      hl.remu a0, a1, ->discard27, discard24
      hl.remu a0, a1, ->discard25, discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x7a9a96cc56f58745, a1: 0x5cbe, a2: -91, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.remu t#1, u#2, ->a2, a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.remu t#2, a1, ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.remu t#3, a1, ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.remu t#4, a1, ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.remu u#1, t#2, ->a2, a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.remu u#2, a1, ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.remu u#3, a1, ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.remu u#4, a1, ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x4940fb025a76b3fc, a1: 0x556d, u: [28, 29, 30, 31]}
    run: hl.remu u#1, t#1, ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x4940fb025a76b3fc, a1: 0x556d, t: [24]}
    run: hl.remu a0, t#2, ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x4940fb025a76b3fc, a1: 0x556d, t: [24, 25]}
    run: hl.remu a0, t#3, ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x4940fb025a76b3fc, a1: 0x556d, t: [24, 25, 26]}
    run: hl.remu a0, t#4, ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x4940fb025a76b3fc, a1: 0x556d, t: [24, 25, 26, 27]}
    run: hl.remu t#1, u#1, ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x4940fb025a76b3fc, a1: 0x556d, u: [28]}
    run: hl.remu a0, u#2, ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x4940fb025a76b3fc, a1: 0x556d, u: [28, 29]}
    run: hl.remu a0, u#3, ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x4940fb025a76b3fc, a1: 0x556d, u: [28, 29, 30]}
    run: hl.remu a0, u#4, ->a2, a3
