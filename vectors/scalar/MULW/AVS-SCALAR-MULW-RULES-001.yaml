id: AVS-SCALAR-MULW-RULES-001
summary: "MULW: bystanders, encoding, routing, aliasing, nowhere, readiness"
instruction: MULW
origin: avs fill, with the model's results
run: mulw a0, a1, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xcbd3c46c807bb90c, a1: 0xa842caf1028876bd, a2: -91}
  expect: {a2: 0x490325dc}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc1abc8f21304a12d, GLOBAL_PTR: 0x648c7e6895ab8e96}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3d5aaeb91e894f58, ETEMP_ACR0: 0xce1cd45bf2ea0c27, EBARG_TPC_ACR0: 0}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of mulw x2, a1, ->s8
    given: {a1: 0x72a74c437bd46a8f, s8: -91, x2: 0xf4ca188884d8b8ee}
    run: mulw x2, a1, ->s8
    expect: {s8: 0x70b9d8f2}
  - name: the fields of mulw a5, s6, ->s1
    given: {a5: 0xbe6ec1187df887d1, s1: -91, s6: 0x8498a0d9db3b6034}
    run: mulw a5, s6, ->s1
    expect: {s1: 0xffffffffe194f674}
  - name: the fields of mulw a3, s1, ->x3
    given: {a3: 0x174d9810226c69c5, s1: 0x9aaaa1a2954b644, x3: -91}
    run: mulw a3, s1, ->x3
    expect: {x3: 0x79a22654}
  - name: the fields of mulw t#1, x0, ->s5
    given: {s5: -91, x0: 0x1b5d06eae0209c15, t: [0x42bd3a65f1e3b57c]}
    run: mulw t#1, x0, ->s5
    expect: {s5: 0xffffffffc9c5732c}
  - name: the fields of mulw t#3, ra, ->s2
    given: {ra: 0x378b6a53236c8f04, s2: -91, t: [24, 25, 0xa0a66bc2c3049fca]}
    run: mulw t#3, ra, ->s2
    expect: {s2: 0xffffffffa88c5528}
  - name: the fields of mulw a7, u#4, ->ra
    given: {a7: 0xda6051e0e9c9c523, ra: -91, u: [28, 29, 30, 0x447790352b9a94f8]}
    run: mulw a7, u#4, ->ra
    expect: {ra: 0xffffffff997d35e8}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3d9a1e106bb48b04, a1: 0xab821de4519995e2, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 25 inverted
    run: 0x02312247
  - name: bit 26 inverted
    run: 0x04312247
  - name: bit 27 inverted
    run: 0x08312247
  - name: bit 28 inverted
    run: 0x10312247
  - name: bit 29 inverted
    run: 0x20312247
  - name: bit 30 inverted
    run: 0x40312247
  - name: bit 31 inverted
    run: 0x80312247
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6ff13db52bdd9a8f], u: [28, 29, 30, 0x7225b0ae812d03d6]}
    run: mulw t#4, u#4, ->u
    expect: {u: [0x7e31e08a, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xa1001a32770a1082], u: [28, 29, 30, 0x5159193983e431b9]}
    run: mulw u#4, t#4, ->t
    expect: {t: [0x2d36cff2, 24, 25, 26]}
  - name: U to U
    given: {u: [0xb6afb3a970c2bce, 0xae98592b8c2e9802]}
    run: mulw u#1, u#2, ->u
    expect: {u: [0xffffffffef1ea79c, 0xb6afb3a970c2bce, 0xae98592b8c2e9802]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xa8b6bfd098bf1e6b, x3: 0x774aec59316958f6}
    run: mulw x3, a0, ->x3
    expect: {x3: 0x6eff02d2}
  - name: RegDst is SrcR
    given: {a0: 0x217cf38b4fca20ce, x3: 0x77c99ebf5eb69eca}
    run: mulw a0, x3, ->x3
    expect: {x3: 0xffffffffac31068c}
  - name: one register in every source
    given: {a0: -91, x3: 0x6adee17da4d04bb2}
    run: mulw x3, x3, ->a0
    expect: {a0: 0x27a1c7c4}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x51886370c59dac4, a1: -91}
    run: mulw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x3f9cc32f0f958869, a1: -91}
    run: mulw a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x756c5c74744e0862, a1: 0x3c6ad90f506cfb38}
    run: mulw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xfe03d7ce71744fe0, a1: 0x9a4a1aa0d54f5e13, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      mulw a0, a1, ->discard25
      mulw a0, a1, ->discard26
      mulw a0, a1, ->discard27
      mulw a0, a1, ->discard24
      mulw a0, a1, ->discard28
      mulw a0, a1, ->discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x162566b052d15a85, 30, 31]}
    run: mulw t#3, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0xa8b9bd7052e27c13, 25, 26, 27], u: [28, 29]}
    run: mulw t#1, u#3, ->a0
