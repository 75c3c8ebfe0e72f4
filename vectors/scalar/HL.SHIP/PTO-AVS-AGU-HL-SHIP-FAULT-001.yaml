id: PTO-AVS-AGU-HL-SHIP-FAULT-001
summary: "HL.SHIP: faults, reissue, missing entries"
instruction: HL.SHIP
origin: avs fill, with the model's results
given: {a0: 0x36a2252d94ce25ca, a1: 0x53db8fe659f7ca60, a2: 0x7b8}
run: hl.ship a0, a1, [a2, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x64a5efc76a368635, a1: 0x7f9cb72135ab006e, a2: 0x5cd, memory: {0x5b9: 9dac356d}}
    run: hl.ship a0, a1, [a2, -10]
    expect: {fault: DataAlignment, address: 0x5b9}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xe1cefd11b9b25bb7, a1: 0x7a62d3ffeae40c83, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xd1260133d12c3614, a1: 0x17eb1ba823ea43e, a2: 0x1010, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffe: e51d}}
    run: hl.ship a0, a1, [a2, -9]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x5912378177633229, a1: 0xbbc6740b9112aed6, a2: 0xc10, ring: 2, memory: {0xbfe: 59873bb9}}
    run: hl.ship a0, a1, [a2, -9]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1d8e17ae04a4f30b, a1: 0x5aabeb3c7cbd7772, a2: 0x1000005a4}
    run: hl.ship a0, a1, [a2, 10]
    expect: {fault: DataPage, address: 0x1000005b8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xa6017fb9bc594445, a1: 0x62abcf8be63d80ae, a2: 0x800000000000059e}
    run: hl.ship a0, a1, [a2, 13]
    expect: {fault: DataPage, address: 0x80000000000005b8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xda42c2916958db33, a1: 0x5795adf5a315e9ce, a2: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x61a3bc25ae435fe6, a1: 0x87e7095846d332e2, a2: 0x4000059c}
    run: hl.ship a0, a1, [a2, 14]
    expect: {fault: DataPage, address: 0x400005b8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x870, a0: 0x7ec8ee7bb9ee1e43, a1: 0xe83ea613555efdaa, a2: 0x1006, a3: 0x200, handled_traps: 1, memory: {0x868: 377c3b77}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.ship a0, a1, [a2, -4]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.ship a0, a1, [a2, -4]
    expect: {tpc: 0x106, a2: 0x870, memory: {0x868: 431eaafd}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x7d0: b7153339}}
    run: hl.ship t#1, u#2, [u#3, 12]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x7d0: b7153339}}
    run: hl.ship t#2, a1, [a2, 12]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x7d0: b7153339}}
    run: hl.ship t#3, a1, [a2, 12]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x7d0: b7153339}}
    run: hl.ship t#4, a1, [a2, 12]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x7d0: b7153339}}
    run: hl.ship u#1, t#2, [t#3, 12]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x7d0: b7153339}}
    run: hl.ship u#2, a1, [a2, 12]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x7d0: b7153339}}
    run: hl.ship u#3, a1, [a2, 12]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x7d0: b7153339}}
    run: hl.ship u#4, a1, [a2, 12]
  - name: SrcD1 is t#1
    given: {a0: 0x4e1ff5c69e606505, a1: 0xe9d7bcc8906b2305, a2: 0x77c, u: [28, 29, 30, 31], memory: {0x790: 77dc4147}}
    run: hl.ship u#1, t#1, [u#3, 10]
  - name: SrcD1 is t#2
    given: {a0: 0x4e1ff5c69e606505, a1: 0xe9d7bcc8906b2305, a2: 0x77c, t: [24], memory: {0x790: 77dc4147}}
    run: hl.ship a0, t#2, [a2, 10]
  - name: SrcD1 is t#3
    given: {a0: 0x4e1ff5c69e606505, a1: 0xe9d7bcc8906b2305, a2: 0x77c, t: [24, 25], memory: {0x790: 77dc4147}}
    run: hl.ship a0, t#3, [a2, 10]
  - name: SrcD1 is t#4
    given: {a0: 0x4e1ff5c69e606505, a1: 0xe9d7bcc8906b2305, a2: 0x77c, t: [24, 25, 26], memory: {0x790: 77dc4147}}
    run: hl.ship a0, t#4, [a2, 10]
  - name: SrcD1 is u#1
    given: {a0: 0x4e1ff5c69e606505, a1: 0xe9d7bcc8906b2305, a2: 0x77c, t: [24, 25, 26, 27], memory: {0x790: 77dc4147}}
    run: hl.ship t#1, u#1, [t#3, 10]
  - name: SrcD1 is u#2
    given: {a0: 0x4e1ff5c69e606505, a1: 0xe9d7bcc8906b2305, a2: 0x77c, u: [28], memory: {0x790: 77dc4147}}
    run: hl.ship a0, u#2, [a2, 10]
  - name: SrcD1 is u#3
    given: {a0: 0x4e1ff5c69e606505, a1: 0xe9d7bcc8906b2305, a2: 0x77c, u: [28, 29], memory: {0x790: 77dc4147}}
    run: hl.ship a0, u#3, [a2, 10]
  - name: SrcD1 is u#4
    given: {a0: 0x4e1ff5c69e606505, a1: 0xe9d7bcc8906b2305, a2: 0x77c, u: [28, 29, 30], memory: {0x790: 77dc4147}}
    run: hl.ship a0, u#4, [a2, 10]
  - name: SrcR is t#1
    given: {a0: 0xc416a0781bc77014, a1: 0xca450551450237f, a2: 0x986, u: [28, 29, 30, 31], memory: {0x974: 07344b23}}
    run: hl.ship u#1, u#2, [t#1, -9]
  - name: SrcR is t#2
    given: {a0: 0xc416a0781bc77014, a1: 0xca450551450237f, a2: 0x986, t: [24], memory: {0x974: 07344b23}}
    run: hl.ship a0, a1, [t#2, -9]
  - name: SrcR is t#3
    given: {a0: 0xc416a0781bc77014, a1: 0xca450551450237f, a2: 0x986, t: [24, 25], memory: {0x974: 07344b23}}
    run: hl.ship a0, a1, [t#3, -9]
  - name: SrcR is t#4
    given: {a0: 0xc416a0781bc77014, a1: 0xca450551450237f, a2: 0x986, t: [24, 25, 26], memory: {0x974: 07344b23}}
    run: hl.ship a0, a1, [t#4, -9]
  - name: SrcR is u#1
    given: {a0: 0xc416a0781bc77014, a1: 0xca450551450237f, a2: 0x986, t: [24, 25, 26, 27], memory: {0x974: 07344b23}}
    run: hl.ship t#1, t#2, [u#1, -9]
  - name: SrcR is u#2
    given: {a0: 0xc416a0781bc77014, a1: 0xca450551450237f, a2: 0x986, u: [28], memory: {0x974: 07344b23}}
    run: hl.ship a0, a1, [u#2, -9]
  - name: SrcR is u#3
    given: {a0: 0xc416a0781bc77014, a1: 0xca450551450237f, a2: 0x986, u: [28, 29], memory: {0x974: 07344b23}}
    run: hl.ship a0, a1, [u#3, -9]
  - name: SrcR is u#4
    given: {a0: 0xc416a0781bc77014, a1: 0xca450551450237f, a2: 0x986, u: [28, 29, 30], memory: {0x974: 07344b23}}
    run: hl.ship a0, a1, [u#4, -9]
