id: AVS-SCALAR-MULUW-RULES-001
summary: "MULUW: bystanders, encoding, routing, aliasing, nowhere, readiness"
instruction: MULUW
origin: avs fill, with the model's results
run: muluw a0, a1, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x564ebeb26d2497c8, a1: 0x7db1e7067ee3ee9e, a2: -91}
  expect: {a2: 0x68099d70}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe1ce8100439ccb15, GLOBAL_PTR: 0x398a19b346af1f3a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4f12e949ddb92317, ETEMP_ACR0: 0x1f4600b3c055c2d7, EBARG_TPC_ACR0: 0}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of muluw s6, s5, ->discard29
    given: {s5: 0x8abd670c0b53e00f, s6: 0xcad725a36da4806e}
    run: muluw s6, s5, ->discard29
    expect: {}
  - name: the fields of muluw a2, x3, ->u
    given: {a2: 0x4cf99c1d0f2e2de4, x3: 0x35cf35f077dd5d30}
    run: muluw a2, x3, ->u
    expect: {u: [0x39286ec0]}
  - name: the fields of muluw t#1, u#3, ->a1
    given: {a1: -91, t: [0x1a67aff0243e7cd], u: [28, 29, 0x403b3c1cd6a35ef8]}
    run: muluw t#1, u#3, ->a1
    expect: {a1: 0x166cd498}
  - name: the fields of muluw u#4, a1, ->a2
    given: {a1: 0x4fe68a3e3589e502, a2: -91, u: [28, 29, 30, 0xacefe6344bdcee7f]}
    run: muluw u#4, a1, ->a2
    expect: {a2: 0x260877fe}
  - name: the fields of muluw a4, a6, ->ra
    given: {a4: 0x612fc2f7ce496d0, a6: 0xe30798fa3033a1e2, ra: -91}
    run: muluw a4, a6, ->ra
    expect: {ra: 0x1015f3a0}
  - name: the fields of muluw s0, s2, ->s6
    given: {s0: 0x1eff406d92de2f7f, s2: 0xd8ea3f567b97ee5d, s6: -91}
    run: muluw s0, s2, ->s6
    expect: {s6: 0xfffffffff3c85323}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9c467e1da48d0ee3, a1: 0x4c3f8de645f35fe, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2 inverted
    run: 0x00313243
  - name: bit 25 inverted
    run: 0x02313247
  - name: bit 26 inverted
    run: 0x04313247
  - name: bit 27 inverted
    run: 0x08313247
  - name: bit 28 inverted
    run: 0x10313247
  - name: bit 29 inverted
    run: 0x20313247
  - name: bit 30 inverted
    run: 0x40313247
  - name: bit 31 inverted
    run: 0x80313247
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x29f10db57580b2ca], u: [28, 29, 30, 0xa783ca0b313f28f2]}
    run: muluw t#4, u#4, ->u
    expect: {u: [0xffffffffd94e92f4, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xf9799203fc2a16e], u: [28, 29, 30, 0x6599853005438233]}
    run: muluw u#4, t#4, ->t
    expect: {t: [0xffffffffef8a04ea, 24, 25, 26]}
  - name: U to U
    given: {u: [0xa569f338847ca5c2, 0x6d4a50dc00ef52fe]}
    run: muluw u#1, u#2, ->u
    expect: {u: [0x20e29a7c, 0xa569f338847ca5c2, 0x6d4a50dc00ef52fe]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x3744b1b872ce135d, x3: 0x5a4beb1dadf7469c}
    run: muluw x3, a0, ->x3
    expect: {x3: 0xffffffffd69a3aac}
  - name: RegDst is SrcR
    given: {a0: 0x2583ea5d809ca3cd, x3: 0xba7eeddcac6a6fa8}
    run: muluw a0, x3, ->x3
    expect: {x3: 0xffffffffe0b36188}
  - name: one register in every source
    given: {a0: -91, x3: 0x685e149aa27b3e66}
    run: muluw x3, x3, ->a0
    expect: {a0: 0x1d3990a4}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4c6a0f359d195349, a1: -91}
    run: muluw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xdfe7d2ebb551cb69, a1: -91}
    run: muluw a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xd060bc9e9903fffa, a1: 0xb4862ccf93ff9710}
    run: muluw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xbaf0bb6f971e1fdc, a1: 0xbdade2b2ab2687bf, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      muluw a0, a1, ->discard24
      muluw a0, a1, ->discard26
      muluw a0, a1, ->discard27
      muluw a0, a1, ->discard28
      muluw a0, a1, ->discard29
      muluw a0, a1, ->discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  run: muluw t#1, u#2, ->a0
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x400cdae45649432e, 30, 31]}
  - name: SrcR finds no u#2
    given: {t: [0x6e2988219d4a9e30, 25, 26, 27], u: [28]}
