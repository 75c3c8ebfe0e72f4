id: PTO-AVS-SCALAR-LR-B-PRECISE-001
summary: "LR.B: faults, kept reservation, reissue, missing entries"
instruction: LR.B
origin: avs fill, with the model's results
given: {a0: 0x4f1, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lr.b.rl [a0], ->t, unused=13
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 13, memory: {0xc00: 9c}}
    run: lr.b.aqrl [a0], ->a1, unused=13
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x100000588}
    run: lr.b.aqf [a0], ->a1, unused=11
    expect: {fault: DataPage, address: 0x100000588}
  - name: bit 63 set
    given: {a0: 0x8000000000000588}
    run: lr.b.f [a0], ->a1, unused=6
    expect: {fault: DataPage, address: 0x8000000000000588}
  - name: the top of the address space
    given: {a0: -1}
    run: lr.b [a0], ->a1, unused=23
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x4000000000000588}
    run: lr.b.f [a0], ->a1, unused=23
    expect: {fault: DataPage, address: 0x4000000000000588}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  tags: [memory-bound]
  cases:
  - name: with a reservation
    breaks: access-in-memory
    given: {a0: 0x10000000000, reservation: 0x6c0}
    run: lr.b [a0], ->a1
    expect: {fault: DataPage, address: 0x10000000000}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x6c8, a0: 0x1000, a2: 0x200, handled_traps: 1, memory: {0x6c8: d7}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lr.b.rlf [a0], ->a1, unused=11; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lr.b.rlf [a0], ->a1, unused=11
    expect: {tpc: 0x104, a0: 0x6c8, a1: 0xd7}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x4f1: 31}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lr.b.aqf [t#1], ->a1, unused=22
  - name: SrcL is t#2
    given: {t: [24]}
    run: lr.b.aqf [t#2], ->a1, unused=22
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lr.b.aqf [t#3], ->a1, unused=22
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lr.b.aqf [t#4], ->a1, unused=22
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lr.b.aqf [u#1], ->a1, unused=22
  - name: SrcL is u#2
    given: {u: [28]}
    run: lr.b.aqf [u#2], ->a1, unused=22
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lr.b.aqf [u#3], ->a1, unused=22
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lr.b.aqf [u#4], ->a1, unused=22
