id: AVS-SCALAR-HL-MADDW-RULES-001
summary: "HL.MADDW: bystanders, encoding, routing, aliasing, nowhere, readiness"
instruction: HL.MADDW
origin: avs fill, with the model's results
run: hl.maddw a0, a1, a2, ->a3, a4
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xccc6b577f636dfad, a1: 0xf90c4246d4146397, a2: 0xabc155c5de8a9304, a3: -91, a4: -91}
  expect: {a3: 0xeec690f, a4: 0x1adca09}
  cases:
  - name: among other values
    given: {sp: -1, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc6e24a13514c95df, GLOBAL_PTR: 0x9ed3ee14fef924fe}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x25d0b766a4bb91d4, ETEMP_ACR0: 0xc894c3de1d7f5fff, EBARG_TPC_ACR0: 0}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.maddw t#3, a2, s7, ->s3, a6
    given: {a2: 0xd88e5f9f4d10dbf3, a6: -91, s3: -91, s7: 0xf034271030900678, t: [24, 25, 0x25f842bc3c3e9bb3]}
    run: hl.maddw t#3, a2, s7, ->s3, a6
    expect: {a6: 0x1222cc81, s3: 0xffffffff815ff261}
  - name: the fields of hl.maddw s2, x0, u#1, ->discard24, x1
    given: {s2: 0x2c9bcc279d34951e, x0: 0x7388da956e37a93b, x1: -91, u: [0x99075763ee7f82b1]}
    run: hl.maddw s2, x0, u#1, ->discard24, x1
    expect: {x1: 0xffffffffd5771d0f}
  - name: the fields of hl.maddw a0, s3, a1, ->s6, s8
    given: {a0: 0xeb84730b530defb2, a1: 0x76d89b7527ca53fc, s3: 0x3c3b2a2b15534244, s6: -91, s8: -91}
    run: hl.maddw a0, s3, a1, ->s6, s8
    expect: {s6: 0x1fffe344, s8: 0x6eb27ae}
  - name: the fields of hl.maddw a2, a1, a3, ->a2, s3
    given: {a1: 0x5eef8c20cac61d40, a2: 0xb062aa1bf20cda92, a3: 0x332e37aa1a2710ed, s3: -91}
    run: hl.maddw a2, a1, a3, ->a2, s3
    expect: {a2: 0x530c3f6d, s3: 0x2e67e3e}
  - name: the fields of hl.maddw s6, sp, s2, ->a7, s5
    given: {sp: 0x5978169bfaafdbc1, a7: -91, s2: 0x7b9cea4744f8148e, s5: -91, s6: 0xe586135c2835921c}
    run: hl.maddw s6, sp, s2, ->a7, s5
    expect: {a7: 0xffffffffa27d2faa, s5: 0xffffffffff2a5db6}
  - name: the fields of hl.maddw s3, t#1, a6, ->s7, ra
    given: {a6: 0x33571246888d6011, ra: -91, s3: 0x519f08710a39eb01, s7: -91, t: [0xeb3a548c237435f4]}
    run: hl.maddw s3, t#1, a6, ->s7, ra
    expect: {ra: 0x16a8f86, s7: 0xffffffffe4dc9205}
  - name: the fields of hl.maddw s6, t#4, s7, ->a5, a3
    given: {a3: -91, a5: -91, s6: 0xb836471f87ef4f53, s7: 0x88699d25895b1678, t: [24, 25, 26, 0xd56d33281c097487]}
    run: hl.maddw s6, t#4, s7, ->a5, a3
    expect: {a3: 0xfffffffff2d9bd6f, a5: 0xffffffff866a873d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xda78ff2f3931bf55, a1: 0x48ce6c1c30d19fe2, a2: 0xc19cba3b3ed0d78, a3: -91, a4: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4 inverted
    run: 0x203172c7301e
  - name: bit 5 inverted
    run: 0x203172c7302e
  - name: bit 6 inverted
    run: 0x203172c7304e
  - name: bit 7 inverted
    run: 0x203172c7308e
  - name: bit 8 inverted
    run: 0x203172c7310e
  - name: bit 9 inverted
    run: 0x203172c7320e
  - name: bit 10 inverted
    run: 0x203172c7340e
  - name: bit 16 inverted
    run: 0x203172c6300e
  - name: bit 17 inverted
    run: 0x203172c5300e
  - name: bit 18 inverted
    run: 0x203172c3300e
  - name: bit 19 inverted
    run: 0x203172cf300e
  - name: bit 20 inverted
    run: 0x203172d7300e
  - name: bit 21 inverted
    run: 0x203172e7300e
  - name: bit 29 inverted
    run: 0x203152c7300e
  - name: bit 30 inverted
    run: 0x203132c7300e
  - name: bit 41 inverted
    run: 0x223172c7300e
  - name: bit 42 inverted
    run: 0x243172c7300e
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 0x7b26976936d88701, 26, 0x21a799eba1bd25e8], u: [28, 29, 30, 0xbaaadb70ba185ca9]}
    run: hl.maddw t#4, u#4, t#2, ->u, t
    expect: {t: [0x19bd4f40, 24, 0x7b26976936d88701, 26], u: [0x1415ed29, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x9507cbe4be8915b], u: [28, 0x55b5ef0ef9549483, 30, 0xa7c944a16876ff7]}
    run: hl.maddw u#4, t#4, u#2, ->t, u
    expect: {t: [0xffffffff86bc4850, 24, 25, 26], u: [0x6ae2555, 28, 0x55b5ef0ef9549483, 30]}
  - name: U to U
    given: {u: [0xff2a148970c3ef22, 0x58fe61ba621b861d, 0x48fe972b74045706]}
    run: hl.maddw u#1, u#2, u#3, ->u, u
    expect: {u: [0x2b372149, 0x5f839e0, 0xff2a148970c3ef22, 0x58fe61ba621b861d]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0xb40aecb95696a2d6, a1: 0x5d8d9cde4c10f2d3, a2: -91, x3: 0x8c761e39878cd9d9}
    run: hl.maddw x3, a0, a1, ->x3, a2
    expect: {a2: 0xffffffffd7427119, x3: 0x48d06039}
  - name: RegDst1 is SrcL
    given: {a0: 0xf621fbbf70b7ebf2, a1: 0xf92efb86427810c2, a2: -91, x3: 0x6173a1bfee3c8314}
    run: hl.maddw x3, a0, a1, ->a2, x3
    expect: {a2: 0x774b55aa, x3: 0xfffffffff82db63b}
  - name: RegDst0 is SrcR
    given: {a0: 0xa3c091ae8d849c88, a1: 0xb09c93383dad3cca, a2: -91, x3: 0xc8284a6cafbc015a}
    run: hl.maddw a0, x3, a1, ->x3, a2
    expect: {a2: 0x23e4f741, x3: 0x6ec8cc9a}
  - name: RegDst1 is SrcR
    given: {a0: 0x2d88d9e8ab08987f, a1: 0xc3c2145521087b61, a2: -91, x3: 0x3df8db04632dc3b4}
    run: hl.maddw a0, x3, a1, ->a2, x3
    expect: {a2: 0xffffffffda8f71ad, x3: 0xffffffffdf152287}
  - name: RegDst0 is SrcD
    given: {a0: 0x2ac41757a3ad5fa9, a1: 0x88e0ea7d542533da, a2: -91, x3: 0xff6e8257413fcd15}
    run: hl.maddw a0, a1, x3, ->x3, a2
    expect: {a2: 0xffffffffe1a778bf, x3: 0x745eedff}
  - name: RegDst1 is SrcD
    given: {a0: 0x87d682c090c039f7, a1: 0xd44ced480ebd2412, a2: -91, x3: 0x9a20f68cf0eef4bc}
    run: hl.maddw a0, a1, x3, ->a2, x3
    expect: {a2: 0x73f4c41a, x3: 0xfffffffff9985169}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xd3c49bf4a6ca04fa}
    run: hl.maddw x3, x3, x3, ->a0, a1
    expect: {a0: 0xffffffffb96ac91e, a1: 0x1f1693eb}
  - name: both results to one register
    given: {a0: 0x6a73c7a163ddfcbd, a1: 0xff8160ec60391d93, a2: 0x25734359fc8e6ba4, x3: -91}
    run: hl.maddw a0, a1, a2, ->x3, x3
    expect: {x3: 0x258986bd}
  - name: both results to one queue
    given: {a0: 0xd7882e4717d96da2, a1: 0x23f9312e480d883a, a2: 0x9cc3940464c21d29}
    run: hl.maddw a0, a1, a2, ->t, t
    expect: {t: [0x6b66991, 0x6f7d03dd]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xdf1d77f5ad1e8dc7, a1: 0x7f8e75bcb03f59ba, a2: -91, a3: -91}
    run: hl.maddw zero, a0, a1, ->a2, a3
    expect: {a2: 0xffffffffb03f59ba, a3: -1}
  - name: SrcR is zero
    given: {a0: 0xb710c1b891df5e45, a1: 0xf895cc01db692050, a2: -91, a3: -91}
    run: hl.maddw a0, zero, a1, ->a2, a3
    expect: {a2: 0xffffffffdb692050, a3: -1}
  - name: SrcD is zero
    given: {a0: 0x7759cc02b7fd73ca, a1: 0xa3460ea8ed73d7ba, a2: -91, a3: -91}
    run: hl.maddw a0, a1, zero, ->a2, a3
    expect: {a2: 0xffffffff9022c6c4, a3: 0x5379a94}
  - name: RegDst0 is zero
    given: {a0: 0x6b95e9649e976d5b, a1: 0x40c71d658061cae0, a2: 0xcccaa5158af2843b, a3: -91}
    run: hl.maddw a0, a1, a2, ->zero, a3
    expect: {a3: 0x308f1380}
  - name: RegDst1 is zero
    given: {a0: 0x9a257817270cb982, a1: 0xfc44b42d063220e8, a2: 0x942c89f9c45050d4, a3: -91}
    run: hl.maddw a0, a1, a2, ->a3, zero
    expect: {a3: 0x66caea4}
  - name: discard codes
    given: {a0: 0xcca30a2448a53dfd, a1: 0xc5db5bdb87f37056, a2: 0x8e7ee4c5c8d4b5b8, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.maddw a0, a1, a2, ->discard29, discard27
      hl.maddw a0, a1, a2, ->discard28, discard25
      hl.maddw a0, a1, a2, ->discard26, discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x8248d73b65f7c31, 0x7b9432ea687902e6, 31]}
    run: hl.maddw t#2, u#2, u#3, ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0x66b2a7d18f6ec98c, 25, 0xb9ff48e32f6f6106, 27], u: [28, 29]}
    run: hl.maddw t#1, u#3, t#3, ->a0, a1
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [0xe0d3b3a259f9318a, 0x64bba61345cda123, 30, 31]}
    run: hl.maddw u#1, u#2, t#3, ->a0, a1
