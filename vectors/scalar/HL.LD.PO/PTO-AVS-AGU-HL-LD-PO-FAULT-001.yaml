id: PTO-AVS-AGU-HL-LD-PO-FAULT-001
summary: "HL.LD.PO: faults, reissue, missing entries"
instruction: HL.LD.PO
origin: avs fill, with the model's results
given: {a0: 0xa80, a2: -91, a3: -91}
run: hl.ld.po [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x4d9, a1: 2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4d9: 9d3cf576eeabd228}}
    run: hl.ld.po [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x4d9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x4da, a1: -4, memory: {0x4da: b94aff8c5624fad2}}
    expect: {fault: DataAlignment, address: 0x4da}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x4dc, a1: -1, memory: {0x4dc: 2b9de3c2f98394e1}}
    expect: {fault: DataAlignment, address: 0x4dc}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: -2}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: -8, ring: 2, memory: {0xc00: 27e4d614d00d63cd}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000004d8, a1: -15}
    expect: {fault: DataPage, address: 0x1000004d8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000004d8, a1: 6}
    expect: {fault: DataPage, address: 0x80000000000004d8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x4000000000004d8, a1: -6}
    expect: {fault: DataPage, address: 0x4000000000004d8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x930, a0: 0x931, a1: -9, a4: 0x200, handled_traps: 1, memory: {0x930: 77484c94ed9a98d4}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.ld.po [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.ld.po [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x930, a2: 0xd4989aed944c4877, a3: 0x927}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 2}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0xa80: 3164f0cfe079a48d}}
    run: hl.ld.po [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0xa80: 3164f0cfe079a48d}}
    run: hl.ld.po [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0xa80: 3164f0cfe079a48d}}
    run: hl.ld.po [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0xa80: 3164f0cfe079a48d}}
    run: hl.ld.po [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0xa80: 3164f0cfe079a48d}}
    run: hl.ld.po [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0xa80: 3164f0cfe079a48d}}
    run: hl.ld.po [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0xa80: 3164f0cfe079a48d}}
    run: hl.ld.po [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0xa80: 3164f0cfe079a48d}}
    run: hl.ld.po [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x680, a1: 3, u: [28, 29, 30, 31], memory: {0x680: eb1343b88c076852}}
    run: hl.ld.po [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x680, a1: 3, t: [24], memory: {0x680: eb1343b88c076852}}
    run: hl.ld.po [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x680, a1: 3, t: [24, 25], memory: {0x680: eb1343b88c076852}}
    run: hl.ld.po [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x680, a1: 3, t: [24, 25, 26], memory: {0x680: eb1343b88c076852}}
    run: hl.ld.po [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x680, a1: 3, t: [24, 25, 26, 27], memory: {0x680: eb1343b88c076852}}
    run: hl.ld.po [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x680, a1: 3, u: [28], memory: {0x680: eb1343b88c076852}}
    run: hl.ld.po [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x680, a1: 3, u: [28, 29], memory: {0x680: eb1343b88c076852}}
    run: hl.ld.po [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x680, a1: 3, u: [28, 29, 30], memory: {0x680: eb1343b88c076852}}
    run: hl.ld.po [a0, u#4], ->a2, a3
