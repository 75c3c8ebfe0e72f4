id: PTO-AVS-SCALAR-SWAPW-PRECISE-001
summary: "SWAPW: faults, kept reservation, reissue, missing entries"
instruction: SWAPW
origin: avs fill, with the model's results
given: {a0: 0x6ac, a1: 0x3815f361917dd61c, a2: -91}
run: swapw.aq [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x571, a1: 0xf547b52ec7413edd, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x571: 50e20f0e}}
    run: swapw.aq [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x571}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x572, a1: 0x7285b3ec57a0af75, memory: {0x572: 1d1cebb3}}
    expect: {fault: DataAlignment, address: 0x572}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x11230373e91db225}
    run: swapw.rlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x10bce42d739b74e7}
    run: swapw.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x16aab7451db50b40, ring: 4, memory: {0xc00: ef93229d}}
    run: swapw [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000570, a1: 0xf0138de45d3cf903}
    expect: {fault: DataPage, address: 0x100000570}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000570, a1: 0xd5fa3713b2536c29}
    run: swapw.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000000000000570}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x469247073f28e29b}
    run: swapw.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x8000570, a1: 0x4cdd42fc66c62697}
    run: swapw.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000570}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x639, a1: 1, reservation: 0x600, memory: {0x639: ffffffff}}
    run: swapw [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x639}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x688, a0: 0x689, a1: 0xa219a8abb58826c9, a3: 0x200, handled_traps: 1, memory: {0x688: fcd435}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; swapw.aq [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; swapw.aq [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x688, a2: 0x35d4fc, memory: {0x688: c92688b5}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x6ac: d373dac6}}
    run: swapw.f [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x6ac: d373dac6}}
    run: swapw.f [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x6ac: d373dac6}}
    run: swapw.f [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x6ac: d373dac6}}
    run: swapw.f [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x6ac: d373dac6}}
    run: swapw.f [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x6ac: d373dac6}}
    run: swapw.f [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x6ac: d373dac6}}
    run: swapw.f [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x6ac: d373dac6}}
    run: swapw.f [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x66c, a1: 0x1146c54398fc89de, u: [28, 29, 30, 31], memory: {0x66c: 711e5261}}
    run: swapw [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x66c, a1: 0x1146c54398fc89de, t: [24], memory: {0x66c: 711e5261}}
    run: swapw [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x66c, a1: 0x1146c54398fc89de, t: [24, 25], memory: {0x66c: 711e5261}}
    run: swapw [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x66c, a1: 0x1146c54398fc89de, t: [24, 25, 26], memory: {0x66c: 711e5261}}
    run: swapw [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x66c, a1: 0x1146c54398fc89de, t: [24, 25, 26, 27], memory: {0x66c: 711e5261}}
    run: swapw [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x66c, a1: 0x1146c54398fc89de, u: [28], memory: {0x66c: 711e5261}}
    run: swapw [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x66c, a1: 0x1146c54398fc89de, u: [28, 29], memory: {0x66c: 711e5261}}
    run: swapw [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x66c, a1: 0x1146c54398fc89de, u: [28, 29, 30], memory: {0x66c: 711e5261}}
    run: swapw [a0], u#4, ->a2
