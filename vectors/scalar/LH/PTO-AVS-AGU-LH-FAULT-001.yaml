id: PTO-AVS-AGU-LH-FAULT-001
summary: "LH: faults, reissue, missing entries"
instruction: LH
origin: avs fill, with the model's results
given: {a0: 0x5ab, a2: -91}
run: lh [a0, a1], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x4dc, a1: 13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4e9: fbb2}}
    run: lh [a0, a1], ->t
    expect: {fault: DataAlignment, address: 0x4e9}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xff8, a1: 8}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc0e, a1: -14, ring: 2, memory: {0xc00: b384}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000004dc, a1: 12}
    expect: {fault: DataPage, address: 0x1000004e8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000004d9, a1: 15}
    expect: {fault: DataPage, address: 0x80000000000004e8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x400000004ec, a1: -4}
    expect: {fault: DataPage, address: 0x400000004e8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x894, a0: 0x895, a1: 12, a3: 0x200, handled_traps: 1, memory: {0x8a0: 05b1}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lh [a0, a1], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lh [a0, a1], ->a2
    expect: {tpc: 0x104, a0: 0x894, a2: 0xffffffffffffb105}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 3}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x5ae: 8fd7}}
    run: lh [t#1, u#2], ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x5ae: 8fd7}}
    run: lh [t#2, a1], ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x5ae: 8fd7}}
    run: lh [t#3, a1], ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x5ae: 8fd7}}
    run: lh [t#4, a1], ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x5ae: 8fd7}}
    run: lh [u#1, t#2], ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x5ae: 8fd7}}
    run: lh [u#2, a1], ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x5ae: 8fd7}}
    run: lh [u#3, a1], ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x5ae: 8fd7}}
    run: lh [u#4, a1], ->a2
  - name: SrcR is t#1
    given: {a0: 0xa9e, a1: 14, u: [28, 29, 30, 31], memory: {0xaac: 8d84}}
    run: lh [u#1, t#1], ->a2
  - name: SrcR is t#2
    given: {a0: 0xa9e, a1: 14, t: [24], memory: {0xaac: 8d84}}
    run: lh [a0, t#2], ->a2
  - name: SrcR is t#3
    given: {a0: 0xa9e, a1: 14, t: [24, 25], memory: {0xaac: 8d84}}
    run: lh [a0, t#3], ->a2
  - name: SrcR is t#4
    given: {a0: 0xa9e, a1: 14, t: [24, 25, 26], memory: {0xaac: 8d84}}
    run: lh [a0, t#4], ->a2
  - name: SrcR is u#1
    given: {a0: 0xa9e, a1: 14, t: [24, 25, 26, 27], memory: {0xaac: 8d84}}
    run: lh [t#1, u#1], ->a2
  - name: SrcR is u#2
    given: {a0: 0xa9e, a1: 14, u: [28], memory: {0xaac: 8d84}}
    run: lh [a0, u#2], ->a2
  - name: SrcR is u#3
    given: {a0: 0xa9e, a1: 14, u: [28, 29], memory: {0xaac: 8d84}}
    run: lh [a0, u#3], ->a2
  - name: SrcR is u#4
    given: {a0: 0xa9e, a1: 14, u: [28, 29, 30], memory: {0xaac: 8d84}}
    run: lh [a0, u#4], ->a2
