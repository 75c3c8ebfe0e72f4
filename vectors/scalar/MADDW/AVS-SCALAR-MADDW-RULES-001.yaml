id: AVS-SCALAR-MADDW-RULES-001
summary: "MADDW: bystanders, encoding, routing, aliasing, nowhere, readiness"
instruction: MADDW
origin: avs fill, with the model's results
run: maddw a0, a1, a2, ->a3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4a36f2f2f1366f2a, a1: 0x52bdc5e6961384f5, a2: 0xebdd7697f2d77ee, a3: -91}
  expect: {a3: 0x45b58320}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc963ab00774088b3, GLOBAL_PTR: 0x279bfeb76466f14a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5ab5daad30c0760e, ETEMP_ACR0: 0x1d18b226ff90df5a, EBARG_TPC_ACR0: 0}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of maddw t#2, x0, s2, ->s7
    given: {s2: 0x6f5442756dfda76e, s7: -91, x0: 0x4d5c8c16f14fc58b, t: [24, 0x5a6017401c83ce95]}
    run: maddw t#2, x0, s2, ->s7
    expect: {s7: 0x5c827b55}
  - name: the fields of maddw s2, t#3, s5, ->x1
    given: {s2: 0xc1ae2b959e929cc4, s5: 0x69f3e334c8decd83, x1: -91, t: [24, 25, 0x388109a0be4f1f66]}
    run: maddw s2, t#3, s5, ->x1
    expect: {x1: 0xffffffff90c0ff9b}
  - name: the fields of maddw x2, sp, a2, ->t
    given: {sp: 0x4e9a061c1723780e, a2: 0x64b0048a0347e32e, x2: 0x7b39510ff8fd888c}
    run: maddw x2, sp, a2, ->t
    expect: {t: [0xffffffffb84afad6]}
  - name: the fields of maddw t#3, s3, a1, ->s1
    given: {a1: 0x73c243ebada7ba3f, s1: -91, s3: 0xef49a599f334a312, t: [24, 25, 0xa3730801c82ea93f]}
    run: maddw t#3, s3, a1, ->s1
    expect: {s1: 0xffffffffa47ebdad}
  - name: the fields of maddw a3, a1, u#4, ->a6
    given: {a1: 0xf3a5b872a241b1e1, a3: 0xa7a7ed354a3f33d6, a6: -91, u: [28, 29, 30, 0x8270d83c34714517]}
    run: maddw a3, a1, u#4, ->a6
    expect: {a6: 0xffffffffbe2aca2d}
  - name: the fields of maddw a0, u#2, t#3, ->a1
    given: {a0: 0x75987c0946735ef1, a1: -91, t: [24, 25, 0x25836d1708a7796c], u: [28, 0x609f933d9cc7d8ee]}
    run: maddw a0, u#2, t#3, ->a1
    expect: {a1: 0xffffffff895c157a}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x47f6ad63b3583ba5, a1: 0x8d5cab5dc4f5d03a, a2: 0xd033cb66d050c2ca, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1 inverted
    run: 0x203172c5
  - name: bit 2 inverted
    run: 0x203172c3
  - name: bit 4 inverted
    run: 0x203172d7
  - name: bit 13 inverted
    run: 0x203152c7
  - name: bit 14 inverted
    run: 0x203132c7
  - name: bit 25 inverted
    run: 0x223172c7
  - name: bit 26 inverted
    run: 0x243172c7
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0xf794b5fe2d941974, 0x17bab82e82e4cd13], u: [28, 29, 30, 0x20aa633b71d55bb2]}
    run: maddw t#4, u#4, t#3, ->u
    expect: {u: [0xffffffff895f71aa, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xa365bf82c2ff9544], u: [28, 0xc7cdb1c16f981c34, 30, 0x6552e90c0be7789d]}
    run: maddw u#4, t#4, u#2, ->t
    expect: {t: [0x70aa86e8, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7c45765225d3b3ea, 0x1b52c0c08abc38dc, 0x8f98346e6aa17aad]}
    run: maddw u#1, u#2, u#3, ->u
    expect: {u: [0x7fc347c5, 0x7c45765225d3b3ea, 0x1b52c0c08abc38dc, 0x8f98346e6aa17aad]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xda6f54732738f19d, a1: 0xd69a460f3372bfc1, x3: 0xf5c715e4995a699c}
    run: maddw x3, a0, a1, ->x3
    expect: {x3: 0x3b71606d}
  - name: RegDst is SrcR
    given: {a0: 0x6d010473ec847280, a1: 0x42106c9f0cd1458e, x3: 0xcb92771c81cc566d}
    run: maddw a0, x3, a1, ->x3
    expect: {x3: 0xfffffffffdad060e}
  - name: RegDst is SrcD
    given: {a0: 0x204373ba3bb7ace, a1: 0xf4fc543171bd648e, x3: 0xdc2359003ea8e89a}
    run: maddw a0, a1, x3, ->x3
    expect: {x3: 0xffffffffe4b57ede}
  - name: one register in every source
    given: {a0: -91, x3: 0x21067287779cac16}
    run: maddw x3, x3, x3, ->a0
    expect: {a0: 0x1a1a3dfa}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x9b5b15b5c3ca7ce5, a1: 0x8a15fac1158a426b, a2: -91}
    run: maddw zero, a0, a1, ->a2
    expect: {a2: 0x158a426b}
  - name: SrcR is zero
    given: {a0: 0x88fbcb4aff33df44, a1: 0xa946905810fc8e8b, a2: -91}
    run: maddw a0, zero, a1, ->a2
    expect: {a2: 0x10fc8e8b}
  - name: SrcD is zero
    given: {a0: 0x18a969045b48d5a1, a1: 0xac5f26765f2b1f21, a2: -91}
    run: maddw a0, a1, zero, ->a2
    expect: {a2: 0x374d08c1}
  - name: RegDst is zero
    given: {a0: 0x9c82dc7cceea4068, a1: 0x5d688934f8455161, a2: 0x2eb7616e25e1b44f}
    run: maddw a0, a1, a2, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xff1b6e9bb77ef12, a1: 0x778403fe3612f9dd, a2: 0x49d86c75487acf2, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      maddw a0, a1, a2, ->discard24
      maddw a0, a1, a2, ->discard29
      maddw a0, a1, a2, ->discard25
      maddw a0, a1, a2, ->discard26
      maddw a0, a1, a2, ->discard27
      maddw a0, a1, a2, ->discard28
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x7edd4df9c542584d, 0xf56b21e593dae63c, 31]}
    run: maddw t#1, u#2, u#3, ->a0
  - name: SrcR finds no u#1
    given: {t: [0xd283d9d5143cef83, 25, 0x52a8968b2e945534, 27]}
    run: maddw t#1, u#1, t#3, ->a0
  - name: SrcD finds no t#1
    given: {u: [0x41e0132d173bf5e7, 0x6be09ddbaea2936d, 30, 31]}
    run: maddw u#1, u#2, t#1, ->a0
