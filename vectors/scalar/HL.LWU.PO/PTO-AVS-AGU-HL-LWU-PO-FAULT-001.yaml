id: PTO-AVS-AGU-HL-LWU-PO-FAULT-001
summary: "HL.LWU.PO: faults, reissue, missing entries"
instruction: HL.LWU.PO
origin: avs fill, with the model's results
given: {a0: 0x44c, a2: -91, a3: -91}
run: hl.lwu.po [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xa99, a1: 7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xa99: 0bbabafa}}
    run: hl.lwu.po [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0xa99}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xa9a, a1: -4, memory: {0xa9a: f7d6093a}}
    expect: {fault: DataAlignment, address: 0xa9a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: -4}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 12, ring: 8, memory: {0xc00: 5f53baf3}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000a98, a1: -11}
    expect: {fault: DataPage, address: 0x100000a98}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000a98, a1: -5}
    expect: {fault: DataPage, address: 0x8000000000000a98}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x10000000000a98, a1: -3}
    expect: {fault: DataPage, address: 0x10000000000a98}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x898, a0: 0x899, a1: -11, a4: 0x200, handled_traps: 1, memory: {0x898: 03f68f8b}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.lwu.po [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwu.po [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x898, a2: 0x8b8ff603, a3: 0x88d}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 15}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x44c: fd6fc7fc}}
    run: hl.lwu.po [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x44c: fd6fc7fc}}
    run: hl.lwu.po [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x44c: fd6fc7fc}}
    run: hl.lwu.po [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x44c: fd6fc7fc}}
    run: hl.lwu.po [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x44c: fd6fc7fc}}
    run: hl.lwu.po [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x44c: fd6fc7fc}}
    run: hl.lwu.po [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x44c: fd6fc7fc}}
    run: hl.lwu.po [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x44c: fd6fc7fc}}
    run: hl.lwu.po [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x704, u: [28, 29, 30, 31], memory: {0x704: 9d944c21}}
    run: hl.lwu.po [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x704, t: [24], memory: {0x704: 9d944c21}}
    run: hl.lwu.po [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x704, t: [24, 25], memory: {0x704: 9d944c21}}
    run: hl.lwu.po [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x704, t: [24, 25, 26], memory: {0x704: 9d944c21}}
    run: hl.lwu.po [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x704, t: [24, 25, 26, 27], memory: {0x704: 9d944c21}}
    run: hl.lwu.po [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x704, u: [28], memory: {0x704: 9d944c21}}
    run: hl.lwu.po [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x704, u: [28, 29], memory: {0x704: 9d944c21}}
    run: hl.lwu.po [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x704, u: [28, 29, 30], memory: {0x704: 9d944c21}}
    run: hl.lwu.po [a0, u#4], ->a2, a3
