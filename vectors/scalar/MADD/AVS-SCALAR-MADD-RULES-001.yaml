id: AVS-SCALAR-MADD-RULES-001
summary: "MADD: bystanders, encoding, routing, aliasing, nowhere, readiness"
instruction: MADD
origin: avs fill, with the model's results
run: madd a0, a1, a2, ->a3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xd07ad1e34e098b8f, a1: 0x8ceb62dd3b9c5c20, a2: 0xf54214b603ef2cd2, a3: -91}
  expect: {a3: 0xc778fa99336c02b2}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2ff370b4c9c8cf14, GLOBAL_PTR: 0x73a908ba1f72d4d7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x79f09b8abc6a7320, ETEMP_ACR0: 0x73a12c550dd327e3, EBARG_TPC_ACR0: 0}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of madd a0, u#4, a7, ->x0
    given: {a0: 0x428a1a0f923f9164, a7: 0xa46e29f194c0418c, x0: -91, u: [28, 29, 30, 0x3c0c42d150b39545]}
    run: madd a0, u#4, a7, ->x0
    expect: {x0: 0x157adac8e86da580}
  - name: the fields of madd x1, t#1, s8, ->s1
    given: {s1: -91, s8: 0xfaaed2cc5ed795d5, x1: 0xf70a7e63cf1212a9, t: [0x817db3a65df2e71c]}
    run: madd x1, t#1, s8, ->s1
    expect: {s1: 0x62bd4a035c6a1f51}
  - name: the fields of madd s1, sp, t#1, ->t
    given: {sp: 0x923326f387274e36, s1: 0xbb03b17b156c4c83, t: [0x4fb1f1395c8e96a3]}
    run: madd s1, sp, t#1, ->t
    expect: {t: [0x31da53e89daba445, 0x4fb1f1395c8e96a3]}
  - name: the fields of madd u#3, a0, a5, ->s6
    given: {a0: 0x9ffbe2deb8ce9646, a5: 0xf4ef4ba16a7f1752, s6: -91, u: [28, 29, 0x566b4c9fcff23c84]}
    run: madd u#3, a0, a5, ->s6
    expect: {s6: 0x7a24560fc868fb6a}
  - name: the fields of madd s8, s2, x0, ->a1
    given: {a1: -91, s2: 0xf5acb8b00e4d5156, s8: 0x99b96ecced6142bf, x0: 0x11d0c6d343c9600c}
    run: madd s8, s2, x0, ->a1
    expect: {a1: 0xa8f4b9fe4e073b36}
  - name: the fields of madd a7, x2, s3, ->ra
    given: {a7: 0x7cc939f1a682151d, ra: -91, s3: 0x1fe5d6fd4e9282a6, x2: 0xae6baf38da160529}
    run: madd a7, x2, s3, ->ra
    expect: {ra: 0xaed35d72064f754b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2100b49c774fb067, a1: 0x1d8b8e2adfad1cd3, a2: 0x4445d6b876ba00cc, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1 inverted
    run: 0x203162c5
  - name: bit 2 inverted
    run: 0x203162c3
  - name: bit 4 inverted
    run: 0x203162d7
  - name: bit 13 inverted
    run: 0x203142c7
  - name: bit 14 inverted
    run: 0x203122c7
  - name: bit 25 inverted
    run: 0x223162c7
  - name: bit 26 inverted
    run: 0x243162c7
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0xd3c22da02a3afec9, 0x1ff85a1de82c39dc], u: [28, 29, 30, 0xf2ef1268c0e92c8d]}
    run: madd t#4, u#4, t#3, ->u
    expect: {u: [0xfccf69064dc4acf5, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x394e250543186c8e], u: [28, 29, 0xec110298fa60cb82, 0x49b9619a57dd15f6]}
    run: madd u#4, t#4, u#3, ->t
    expect: {t: [0xb3fb588e6d56c1f6, 24, 25, 26]}
  - name: U to U
    given: {u: [0xd4a11dab1fb5182, 0x243cf1affa66c25, 0x34aae0539be1f4ec]}
    run: madd u#1, u#2, u#3, ->u
    expect: {u: [0x6e74dc60b3e394b6, 0xd4a11dab1fb5182, 0x243cf1affa66c25, 0x34aae0539be1f4ec]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x468674ebf198d46e, a1: 0x6d6d70d12cc39d55, x3: 0xc483f50f665d66af}
    run: madd x3, a0, a1, ->x3
    expect: {x3: 0x972c1f938d6a887}
  - name: RegDst is SrcR
    given: {a0: 0xb40444967a1324b1, a1: 0x9ce94c065927feb9, x3: 0x43e3d0251ddc0516}
    run: madd a0, x3, a1, ->x3
    expect: {x3: 0x364a5287cba09aef}
  - name: RegDst is SrcD
    given: {a0: 0xfbb16c5c61094c44, a1: 0xe31e7559c93b6eac, x3: 0x9c6df55d15324e88}
    run: madd a0, a1, x3, ->x3
    expect: {x3: 0xadbbb6ca3de2c438}
  - name: one register in every source
    given: {a0: -91, x3: 0x3bc2e4eb37ce26f5}
    run: madd x3, x3, x3, ->a0
    expect: {a0: 0xeb210d793607cd6e}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x9108d5be612bbbf7, a1: 0x9725e831e637959a, a2: -91}
    run: madd zero, a0, a1, ->a2
    expect: {a2: 0x9725e831e637959a}
  - name: SrcR is zero
    given: {a0: 0x26c8283c4dbcacbf, a1: 0xe96c989c9539947, a2: -91}
    run: madd a0, zero, a1, ->a2
    expect: {a2: 0xe96c989c9539947}
  - name: SrcD is zero
    given: {a0: 0x56389c83f3e4bae2, a1: 0xc845c597599a76ce, a2: -91}
    run: madd a0, a1, zero, ->a2
    expect: {a2: 0x4f822678ae268ddc}
  - name: RegDst is zero
    given: {a0: 0xb7c60a13a1b2753c, a1: 0x504eca209767a7fb, a2: 0x6e65b092322b2ea4}
    run: madd a0, a1, a2, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x868f8f29aff86656, a1: 0xee889d3e00d86c1e, a2: 0x4b5413d52101d6a8, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      madd a0, a1, a2, ->discard24
      madd a0, a1, a2, ->discard28
      madd a0, a1, a2, ->discard26
      madd a0, a1, a2, ->discard27
      madd a0, a1, a2, ->discard29
      madd a0, a1, a2, ->discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x3afb20d497bb747b, 0x9ac5dec50460c158, 31]}
    run: madd t#2, u#2, u#3, ->a0
  - name: SrcR finds no u#1
    given: {t: [0x7420285c57c3c4da, 25, 0xa912db3770c4d949, 27]}
    run: madd t#1, u#1, t#3, ->a0
  - name: SrcD finds no t#1
    given: {u: [0x32f760502c208b11, 0xf0cf9e4e65aadea8, 30, 31]}
    run: madd u#1, u#2, t#1, ->a0
