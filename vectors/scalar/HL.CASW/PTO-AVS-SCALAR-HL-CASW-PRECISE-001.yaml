id: PTO-AVS-SCALAR-HL-CASW-PRECISE-001
summary: "HL.CASW: faults, kept reservation, reissue, missing entries"
instruction: HL.CASW
origin: avs fill, with the model's results
given: {a0: 0xa54, a1: 0x5d3b2f7a54e47dcc, a2: 0xa224564f80e397b4, a3: -91}
run: hl.casw.aqrlf [a0], a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xab9, a1: 0x96af01c06bc824bd, a2: 0xcc176d8884ecda1f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xab9: bd24c86b}}
    run: hl.casw.aq [a0], a1, a2, ->t
    expect: {fault: DataAlignment, address: 0xab9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xaba, a1: 0xbd40cedc6aefd91f, a2: 0x778b64d8c020b38b, memory: {0xaba: 1fd9ef6a}}
    expect: {fault: DataAlignment, address: 0xaba}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x12b794ea30365023, a2: 0x3b098d843d36da1c}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x640c5344bfbe332d, a2: 0xa27e3999ebb34dea}
    run: hl.casw.f [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x27da74139d7cdb6, a2: 0xabea12a68abd2948, ring: 2, memory: {0xc00: b6cdd739}}
    run: hl.casw.rlf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000ab8, a1: 0xcae52cc001435935, a2: 0x56df2554c19b26a0}
    run: hl.casw.aq [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x100000ab8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000ab8, a1: 0x8d946ca949616c9b, a2: 0xf6624a140ee05cd7}
    run: hl.casw.rlf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x8000000000000ab8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x9a2f738898e568c5, a2: 0xd39ada366ac7b61f}
    run: hl.casw.aq [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x4000ab8, a1: 0x635a32ca64cd7e9e, a2: 0xf7c9c2abf4cf3327}
    run: hl.casw.rl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x4000ab8}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0xae1, a1: 1, a2: 2, reservation: 0xac0, memory: {0xae1: ffffffff}}
    run: hl.casw [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0xae1}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa28, a0: 0xa29, a1: 0x6dab9786f8a55c42, a2: 0x38de7e4b2d8e13e9, a4: 0x200, handled_traps: 1, memory: {0xa28: 425ca5f8}}
    run: |
      C.BSTART.SYS FALL
      ssrset a4, EVBASE_ACR0
      C.BSTOP
      hl.casw.aqrlf [a0], a1, a2, ->a3
      C.BSTART.SYS FALL
      c.movr sp, ->a0
      acre 0
      hl.casw.aqrlf [a0], a1, a2, ->a3
    expect: {tpc: 0x106, a0: 0xa28, a3: 0xfffffffff8a55c42, memory: {0xa28: e9138e2d}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0xa54: cc7de454}}
    run: hl.casw.aqf [t#1], u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0xa54: cc7de454}}
    run: hl.casw.aqf [t#2], a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0xa54: cc7de454}}
    run: hl.casw.aqf [t#3], a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0xa54: cc7de454}}
    run: hl.casw.aqf [t#4], a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0xa54: cc7de454}}
    run: hl.casw.aqf [u#1], t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0xa54: cc7de454}}
    run: hl.casw.aqf [u#2], a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0xa54: cc7de454}}
    run: hl.casw.aqf [u#3], a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0xa54: cc7de454}}
    run: hl.casw.aqf [u#4], a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0x584, a1: 0xa7eb217ddd3b6003, a2: 0xea7e58cc7b4a6821, u: [28, 29, 30, 31], memory: {0x584: 03603bdd}}
    run: hl.casw.f [u#1], t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0x584, a1: 0xa7eb217ddd3b6003, a2: 0xea7e58cc7b4a6821, t: [24], memory: {0x584: 03603bdd}}
    run: hl.casw.f [a0], t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0x584, a1: 0xa7eb217ddd3b6003, a2: 0xea7e58cc7b4a6821, t: [24, 25], memory: {0x584: 03603bdd}}
    run: hl.casw.f [a0], t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0x584, a1: 0xa7eb217ddd3b6003, a2: 0xea7e58cc7b4a6821, t: [24, 25, 26], memory: {0x584: 03603bdd}}
    run: hl.casw.f [a0], t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0x584, a1: 0xa7eb217ddd3b6003, a2: 0xea7e58cc7b4a6821, t: [24, 25, 26, 27], memory: {0x584: 03603bdd}}
    run: hl.casw.f [t#1], u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0x584, a1: 0xa7eb217ddd3b6003, a2: 0xea7e58cc7b4a6821, u: [28], memory: {0x584: 03603bdd}}
    run: hl.casw.f [a0], u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0x584, a1: 0xa7eb217ddd3b6003, a2: 0xea7e58cc7b4a6821, u: [28, 29], memory: {0x584: 03603bdd}}
    run: hl.casw.f [a0], u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0x584, a1: 0xa7eb217ddd3b6003, a2: 0xea7e58cc7b4a6821, u: [28, 29, 30], memory: {0x584: 03603bdd}}
    run: hl.casw.f [a0], u#4, a2, ->a3
  - name: SrcD is t#1
    given: {a0: 0x850, a1: 0xc0baccc128b6171e, a2: 0x7f1bd20af33becc4, u: [28, 29, 30, 31], memory: {0x850: 1e17b628}}
    run: hl.casw.aq [u#1], u#2, t#1, ->a3
  - name: SrcD is t#2
    given: {a0: 0x850, a1: 0xc0baccc128b6171e, a2: 0x7f1bd20af33becc4, t: [24], memory: {0x850: 1e17b628}}
    run: hl.casw.aq [a0], a1, t#2, ->a3
  - name: SrcD is t#3
    given: {a0: 0x850, a1: 0xc0baccc128b6171e, a2: 0x7f1bd20af33becc4, t: [24, 25], memory: {0x850: 1e17b628}}
    run: hl.casw.aq [a0], a1, t#3, ->a3
  - name: SrcD is t#4
    given: {a0: 0x850, a1: 0xc0baccc128b6171e, a2: 0x7f1bd20af33becc4, t: [24, 25, 26], memory: {0x850: 1e17b628}}
    run: hl.casw.aq [a0], a1, t#4, ->a3
  - name: SrcD is u#1
    given: {a0: 0x850, a1: 0xc0baccc128b6171e, a2: 0x7f1bd20af33becc4, t: [24, 25, 26, 27], memory: {0x850: 1e17b628}}
    run: hl.casw.aq [t#1], t#2, u#1, ->a3
  - name: SrcD is u#2
    given: {a0: 0x850, a1: 0xc0baccc128b6171e, a2: 0x7f1bd20af33becc4, u: [28], memory: {0x850: 1e17b628}}
    run: hl.casw.aq [a0], a1, u#2, ->a3
  - name: SrcD is u#3
    given: {a0: 0x850, a1: 0xc0baccc128b6171e, a2: 0x7f1bd20af33becc4, u: [28, 29], memory: {0x850: 1e17b628}}
    run: hl.casw.aq [a0], a1, u#3, ->a3
  - name: SrcD is u#4
    given: {a0: 0x850, a1: 0xc0baccc128b6171e, a2: 0x7f1bd20af33becc4, u: [28, 29, 30], memory: {0x850: 1e17b628}}
    run: hl.casw.aq [a0], a1, u#4, ->a3
