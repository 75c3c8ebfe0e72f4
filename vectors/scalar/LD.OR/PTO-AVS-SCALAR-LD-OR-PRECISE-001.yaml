id: PTO-AVS-SCALAR-LD-OR-PRECISE-001
summary: "LD.OR: faults, kept reservation, reissue, missing entries"
instruction: LD.OR
origin: avs fill, with the model's results
given: {a0: 0xa98, a1: 0x19dd6353bed191aa, a2: -91}
run: ld.or.rlf [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x5b1, a1: 0x3adbe9428fa13d0d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x5b1: 5420b63c52672dda}}
    run: ld.or.rlf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x5b1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x5b2, a1: 0x835bbf41791a5a33, memory: {0x5b2: ad0b0d23cfebf1be}}
    expect: {fault: DataAlignment, address: 0x5b2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x5b4, a1: 0xb0157387d1642808, memory: {0x5b4: ddbf945a3c42107c}}
    run: ld.or.rl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x5b4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x77a893dc63674e55}
    run: ld.or.aq [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0xbae0069ac063bcd6}
    run: ld.or.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0xa64972004c8cabd, ring: 2, memory: {0xc00: ded8e822eb1ab7c1}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000005b0, a1: 0x828da812f16f5fef}
    run: ld.or.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000005b0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000005b0, a1: 0xf9a4b4122963285b}
    run: ld.or.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x80000000000005b0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x922357e73a55a28a}
    run: ld.or.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x4005b0, a1: 0xf13711ddd4556474}
    run: ld.or.aqf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x4005b0}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x561, a1: 1, reservation: 0x540, memory: {0x561: ffffffffffffffff}}
    run: ld.or [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x561}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x7f8, a0: 0x7f9, a1: 0xd947bee8e512cb18, a3: 0x200, handled_traps: 1, memory: {0x7f8: e8ecd67366b31369}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; ld.or.aq [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; ld.or.aq [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x7f8, a2: 0x6913b36673d6ece8, memory: {0x7f8: f8efd6f7eebf57f9}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0xa98: 4a6230e72668b3ea}}
    run: ld.or.aqrl [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0xa98: 4a6230e72668b3ea}}
    run: ld.or.aqrl [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0xa98: 4a6230e72668b3ea}}
    run: ld.or.aqrl [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0xa98: 4a6230e72668b3ea}}
    run: ld.or.aqrl [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0xa98: 4a6230e72668b3ea}}
    run: ld.or.aqrl [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0xa98: 4a6230e72668b3ea}}
    run: ld.or.aqrl [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0xa98: 4a6230e72668b3ea}}
    run: ld.or.aqrl [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0xa98: 4a6230e72668b3ea}}
    run: ld.or.aqrl [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x6c8, a1: 0x7a52b33b98b64574, u: [28, 29, 30, 31], memory: {0x6c8: 3718e2ce6e0176e2}}
    run: ld.or.f [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x6c8, a1: 0x7a52b33b98b64574, t: [24], memory: {0x6c8: 3718e2ce6e0176e2}}
    run: ld.or.f [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x6c8, a1: 0x7a52b33b98b64574, t: [24, 25], memory: {0x6c8: 3718e2ce6e0176e2}}
    run: ld.or.f [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x6c8, a1: 0x7a52b33b98b64574, t: [24, 25, 26], memory: {0x6c8: 3718e2ce6e0176e2}}
    run: ld.or.f [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x6c8, a1: 0x7a52b33b98b64574, t: [24, 25, 26, 27], memory: {0x6c8: 3718e2ce6e0176e2}}
    run: ld.or.f [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x6c8, a1: 0x7a52b33b98b64574, u: [28], memory: {0x6c8: 3718e2ce6e0176e2}}
    run: ld.or.f [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x6c8, a1: 0x7a52b33b98b64574, u: [28, 29], memory: {0x6c8: 3718e2ce6e0176e2}}
    run: ld.or.f [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x6c8, a1: 0x7a52b33b98b64574, u: [28, 29, 30], memory: {0x6c8: 3718e2ce6e0176e2}}
    run: ld.or.f [a0], u#4, ->a2
