id: PTO-AVS-SCALAR-SWAPH-PRECISE-001
summary: "SWAPH: faults, kept reservation, reissue, missing entries"
instruction: SWAPH
origin: avs fill, with the model's results
given: {a0: 0x7fc, a1: 0xe944e43714b1148b, a2: -91}
run: swaph [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x6b9, a1: 0x6478936a1850c705, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x6b9: d9e5}}
    run: swaph.aqrl [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x6b9}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x703efc12795471df}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x9e714fff9bbc74fd}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0xc67564be061aa054, ring: 7, memory: {0xc00: 6cd6}}
    run: swaph.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000006b8, a1: 0x6cf99205dc79db71}
    expect: {fault: DataPage, address: 0x1000006b8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000006b8, a1: 0x8c4ebc6f2cf8283}
    run: swaph.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x80000000000006b8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2, a1: 0xeb7b3667808b50b6}
    run: swaph.aqf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x200000000006b8, a1: 0x8b4de57ee5c85e24}
    run: swaph.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x200000000006b8}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x511, a1: 1, reservation: 0x500, memory: {0x511: ffff}}
    expect: {fault: DataAlignment, address: 0x511}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x570, a0: 0x571, a1: 0x47db7f44bb068043, a3: 0x200, handled_traps: 1, memory: {0x570: 39a2}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; swaph.aqrl [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; swaph.aqrl [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x570, a2: 0xa239, memory: {0x570: 4380}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x7fc: 971f}}
    run: swaph.aqrl [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x7fc: 971f}}
    run: swaph.aqrl [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x7fc: 971f}}
    run: swaph.aqrl [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x7fc: 971f}}
    run: swaph.aqrl [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x7fc: 971f}}
    run: swaph.aqrl [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x7fc: 971f}}
    run: swaph.aqrl [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x7fc: 971f}}
    run: swaph.aqrl [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x7fc: 971f}}
    run: swaph.aqrl [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x968, a1: 0xe9d52bac5374756, u: [28, 29, 30, 31], memory: {0x968: 6d3e}}
    run: swaph [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x968, a1: 0xe9d52bac5374756, t: [24], memory: {0x968: 6d3e}}
    run: swaph [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x968, a1: 0xe9d52bac5374756, t: [24, 25], memory: {0x968: 6d3e}}
    run: swaph [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x968, a1: 0xe9d52bac5374756, t: [24, 25, 26], memory: {0x968: 6d3e}}
    run: swaph [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x968, a1: 0xe9d52bac5374756, t: [24, 25, 26, 27], memory: {0x968: 6d3e}}
    run: swaph [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x968, a1: 0xe9d52bac5374756, u: [28], memory: {0x968: 6d3e}}
    run: swaph [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x968, a1: 0xe9d52bac5374756, u: [28, 29], memory: {0x968: 6d3e}}
    run: swaph [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x968, a1: 0xe9d52bac5374756, u: [28, 29, 30], memory: {0x968: 6d3e}}
    run: swaph [a0], u#4, ->a2
