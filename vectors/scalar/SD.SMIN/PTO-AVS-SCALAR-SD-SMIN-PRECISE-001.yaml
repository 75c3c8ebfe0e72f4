id: PTO-AVS-SCALAR-SD-SMIN-PRECISE-001
summary: "SD.SMIN: faults, kept reservation, reissue, missing entries"
instruction: SD.SMIN
origin: avs fill, with the model's results
given: {a0: 0x768, a1: 0x437152833fb0a95b}
run: sd.smin [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x6d1, a1: 0x4c59a9a95691f87d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x6d1: 8598662ba7a6a772}}
    run: sd.smin.f [a0], a1
    expect: {fault: DataAlignment, address: 0x6d1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x6d2, a1: 0x57fe0737b208d6e9, memory: {0x6d2: 68e02001413a396f}}
    run: sd.smin.rl [a0], a1
    expect: {fault: DataAlignment, address: 0x6d2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x6d4, a1: 0x4f352b9e18899b4b, memory: {0x6d4: 966cf36a0ff03e77}}
    run: sd.smin.f [a0], a1
    expect: {fault: DataAlignment, address: 0x6d4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x523f12b847cfc10a}
    run: sd.smin.rlf [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x4565af063068e938}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x568e779b073aa56e, ring: 14, memory: {0xc00: efb2f594359f1f5e}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000006d0, a1: 0x4fe563c3fbe67864}
    expect: {fault: DataPage, address: 0x1000006d0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000006d0, a1: 0x6539e32785dfb423}
    run: sd.smin.f [a0], a1
    expect: {fault: DataPage, address: 0x80000000000006d0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x543c085674e2764f}
    run: sd.smin.rlf [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x40000000000006d0, a1: 0x703d904020b9ab55}
    expect: {fault: DataPage, address: 0x40000000000006d0}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x969, a1: 1, reservation: 0x940, memory: {0x969: ffffffffffffffff}}
    expect: {fault: DataAlignment, address: 0x969}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4b8, a0: 0x4b9, a1: 0x45fbb94d00f89d06, a2: 0x200, handled_traps: 1, memory: {0x4b8: a62783147bb54363}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sd.smin [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sd.smin [a0], a1
    expect: {tpc: 0x104, a0: 0x4b8, memory: {0x4b8: 069df8004db9fb45}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x768: b5fccf571721465e}}
    run: sd.smin.f [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x768: b5fccf571721465e}}
    run: sd.smin.f [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x768: b5fccf571721465e}}
    run: sd.smin.f [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x768: b5fccf571721465e}}
    run: sd.smin.f [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x768: b5fccf571721465e}}
    run: sd.smin.f [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x768: b5fccf571721465e}}
    run: sd.smin.f [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x768: b5fccf571721465e}}
    run: sd.smin.f [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x768: b5fccf571721465e}}
    run: sd.smin.f [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0xab0, a1: 0x5b58011bc8f36303, u: [28, 29, 30, 31], memory: {0xab0: 3e8a56a1c93a867e}}
    run: sd.smin.f [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0xab0, a1: 0x5b58011bc8f36303, t: [24], memory: {0xab0: 3e8a56a1c93a867e}}
    run: sd.smin.f [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0xab0, a1: 0x5b58011bc8f36303, t: [24, 25], memory: {0xab0: 3e8a56a1c93a867e}}
    run: sd.smin.f [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0xab0, a1: 0x5b58011bc8f36303, t: [24, 25, 26], memory: {0xab0: 3e8a56a1c93a867e}}
    run: sd.smin.f [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0xab0, a1: 0x5b58011bc8f36303, t: [24, 25, 26, 27], memory: {0xab0: 3e8a56a1c93a867e}}
    run: sd.smin.f [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0xab0, a1: 0x5b58011bc8f36303, u: [28], memory: {0xab0: 3e8a56a1c93a867e}}
    run: sd.smin.f [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0xab0, a1: 0x5b58011bc8f36303, u: [28, 29], memory: {0xab0: 3e8a56a1c93a867e}}
    run: sd.smin.f [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0xab0, a1: 0x5b58011bc8f36303, u: [28, 29, 30], memory: {0xab0: 3e8a56a1c93a867e}}
    run: sd.smin.f [a0], u#4
