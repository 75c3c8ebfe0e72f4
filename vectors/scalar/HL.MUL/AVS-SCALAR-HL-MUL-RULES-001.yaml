id: AVS-SCALAR-HL-MUL-RULES-001
summary: "HL.MUL: bystanders, encoding, routing, aliasing, nowhere, readiness"
instruction: HL.MUL
origin: avs fill, with the model's results
run: hl.mul a0, a1, ->a2, a3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x271acba689152997, a1: 0xa13da020496ef4c0, a2: -91, a3: -91}
  expect: {a2: 0x1977fa62e9651d40, a3: 0xf186784567a8f113}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf2313037a5261b9, GLOBAL_PTR: 0x597c6e38b7c3b999}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9f35409bf3246a83, ETEMP_ACR0: 0xffb8ca9b011177, EBARG_TPC_ACR0: 0}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.mul a6, a7, ->s1, t
    given: {a6: 0xaeb6759def2eed88, a7: 0xb5bde494e8e36d22, s1: -91}
    run: hl.mul a6, a7, ->s1, t
    expect: {s1: 0xe833ee509ef67410, t: [0x17943faac8d0a21c]}
  - name: the fields of hl.mul s2, x2, ->a7, discard24
    given: {a7: -91, s2: 0x1bbbead8a471f65e, x2: 0x468d4892cf9a219e}
    run: hl.mul s2, x2, ->a7, discard24
    expect: {a7: 0x69ae34865a42c04}
  - name: the fields of hl.mul s7, x3, ->ra, a3
    given: {a3: -91, ra: -91, s7: 0x8f009d0f9eedf144, x3: 0x299b3688f639a3b0}
    run: hl.mul s7, x3, ->ra, a3
    expect: {a3: 0xeda2967445af3757, ra: 0x471879e0d4582ac0}
  - name: the fields of hl.mul x0, a3, ->x3, ra
    given: {a3: 0xc48c5c8bbf07eb52, ra: -91, x0: 0x73edb5b937a8643f, x3: -91}
    run: hl.mul x0, a3, ->x3, ra
    expect: {ra: 0xe513d950ae2124cf, x3: 0x4b75760626aef12e}
  - name: the fields of hl.mul a5, ra, ->s7, s8
    given: {a5: 0x8ac973a2b5ae52c0, ra: 0xdd2c68b3d47561fc, s7: -91, s8: -91}
    run: hl.mul a5, ra, ->s7, s8
    expect: {s7: 0x5e71bc74b6b43500, s8: 0xff21fe021af6e31}
  - name: the fields of hl.mul t#4, t#1, ->x1, a2
    given: {a2: -91, x1: -91, t: [0xbb1d1691ff698b2, 25, 26, 0x4a785e94bbe3e24a]}
    run: hl.mul t#4, t#1, ->x1, a2
    expect: {a2: 0x366e634a2cb3b38, x1: 0xe4e772b65beb4774}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb01c467cfdef4339, a1: 0x706d76cd0a8af32a, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4 inverted
    run: 0x00310247281e
  - name: bit 5 inverted
    run: 0x00310247282e
  - name: bit 6 inverted
    run: 0x00310247284e
  - name: bit 7 inverted
    run: 0x00310247288e
  - name: bit 8 inverted
    run: 0x00310247290e
  - name: bit 9 inverted
    run: 0x003102472a0e
  - name: bit 10 inverted
    run: 0x003102472c0e
  - name: bit 16 inverted
    run: 0x00310246280e
  - name: bit 17 inverted
    run: 0x00310245280e
  - name: bit 18 inverted
    run: 0x00310243280e
  - name: bit 19 inverted
    run: 0x0031024f280e
  - name: bit 21 inverted
    run: 0x00310267280e
  - name: bit 29 inverted
    run: 0x00312247280e
  - name: bit 30 inverted
    run: 0x00314247280e
  - name: bit 41 inverted
    run: 0x02310247280e
  - name: bit 42 inverted
    run: 0x04310247280e
  - name: bit 43 inverted
    run: 0x08310247280e
  - name: bit 44 inverted
    run: 0x10310247280e
  - name: bit 45 inverted
    run: 0x20310247280e
  - name: bit 46 inverted
    run: 0x40310247280e
  - name: bit 47 inverted
    run: 0x80310247280e
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x9150be0d9a3d60de], u: [28, 29, 30, 0xfce1c934b5123844]}
    run: hl.mul t#4, u#4, ->u, t
    expect: {t: [0x1591e006ee11905, 24, 25, 26], u: [0x6eabae402b1a4af8, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x3f0b00d9ce97c767], u: [28, 29, 30, 0xfc9842422d534c79]}
    run: hl.mul u#4, t#4, ->t, u
    expect: {t: [0xce14b0187654d3af, 24, 25, 26], u: [0xff2952d63c501cf7, 28, 29, 30]}
  - name: U to U
    given: {u: [0x8d2afd48b86986f4, 0x907b950498ae02f9]}
    run: hl.mul u#1, u#2, ->u, u
    expect: {u: [0x3205c1ffd6dd3067, 0x5e250cd6cb8a2b54, 0x8d2afd48b86986f4, 0x907b950498ae02f9]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x66b31543c12f37fd, a1: -91, x3: 0x7e84dfea281c7d7e}
    run: hl.mul x3, a0, ->x3, a1
    expect: {a1: 0x32c172a23f53b85f, x3: 0x2819ed8cb401786}
  - name: RegDst1 is SrcL
    given: {a0: 0x4f9c2a2226f966e3, a1: -91, x3: 0x4707fb39a3f051a9}
    run: hl.mul x3, a0, ->a1, x3
    expect: {a1: 0x30df6ebea202bedb, x3: 0x1616cb14a9ce44cc}
  - name: RegDst0 is SrcR
    given: {a0: 0x7e4bf73a22cee261, a1: -91, x3: 0x712ec57431c34b3f}
    run: hl.mul a0, x3, ->x3, a1
    expect: {a1: 0x37d69b30de083989, x3: 0x407335602e1f20df}
  - name: RegDst1 is SrcR
    given: {a0: 0xaaf3050002500bcc, a1: -91, x3: 0x54e539954c629d5c}
    run: hl.mul a0, x3, ->a1, x3
    expect: {a1: 0xccabd4d00185950, x3: 0xe3cb95e5fbf2a13b}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xd5b3c01046458fa2}
    run: hl.mul x3, x3, ->a0, a1
    expect: {a0: 0xa3fb11b355ea6284, a1: 0x6fd1bb0af3f5177}
  - name: both results to one register
    given: {a0: 0xa47c5f723bf96917, a1: 0x7209249b88ea9679, x3: -91}
    run: hl.mul a0, a1, ->x3, x3
    expect: {x3: 0xd73c1dca1d813dc3}
  - name: both results to one queue
    given: {a0: 0x15ac8127817def8, a1: 0x3fda19a72a2da6fd}
    run: hl.mul a0, a1, ->t, t
    expect: {t: [0x567eadab4398a3, 0xfaef66af0bc42b18]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4b20696742633c25, a1: -91, a2: -91}
    run: hl.mul zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x81b7b9740f927f74, a1: -91, a2: -91}
    run: hl.mul a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xe2a68244d8a1f8c5, a1: 0x16e7feba4e1686c0, a2: -91}
    run: hl.mul a0, a1, ->zero, a2
    expect: {a2: 0xfd5fb63d5004810b}
  - name: RegDst1 is zero
    given: {a0: 0x38694377bcfe5126, a1: 0x3c9e0a01987936bb, a2: -91}
    run: hl.mul a0, a1, ->a2, zero
    expect: {a2: 0xe8cabdd9dd94ac2}
  - name: discard codes
    given: {a0: 0x31cc82d3c7a04f3e, a1: 0x80f696b572a5b35, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.mul a0, a1, ->discard28, discard27
      hl.mul a0, a1, ->discard24, discard25
      hl.mul a0, a1, ->discard26, discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  run: hl.mul t#1, u#2, ->a0, a1
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x2de2183663f1f1cc, 30, 31]}
  - name: SrcR finds no u#2
    given: {t: [0x5d2e1b3747e6133b, 25, 26, 27], u: [28]}
