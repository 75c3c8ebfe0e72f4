id: PTO-AVS-AGU-HL-LHUI-UPO-FAULT-001
summary: "HL.LHUI.UPO: faults, reissue, missing entries"
instruction: HL.LHUI.UPO
origin: avs fill, with the model's results
given: {a0: 0x95e, a1: -91, a2: -91}
run: hl.lhui.upo [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x4e1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4e1: 4b9a}}
    run: hl.lhui.upo [a0, -4], ->t, u
    expect: {fault: DataAlignment, address: 0x4e1}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000}
    run: hl.lhui.upo [a0, 4], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, ring: 2, memory: {0xc00: 1f0b}}
    run: hl.lhui.upo [a0, 10], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000004e0}
    run: hl.lhui.upo [a0, 3], ->a1, a2
    expect: {fault: DataPage, address: 0x1000004e0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000004e0}
    run: hl.lhui.upo [a0, -7], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000000004e0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x80000000004e0}
    run: hl.lhui.upo [a0, 1], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000004e0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa28, a0: 0xa29, a3: 0x200, handled_traps: 1, memory: {0xa28: 5569}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lhui.upo [a0, 3], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhui.upo [a0, 3], ->a1, a2
    expect: {tpc: 0x106, a0: 0xa28, a1: 0x6955, a2: 0xa2b}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x95e: 5716}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhui.upo [t#1, -11], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhui.upo [t#2, -11], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhui.upo [t#3, -11], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhui.upo [t#4, -11], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhui.upo [u#1, -11], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhui.upo [u#2, -11], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhui.upo [u#3, -11], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhui.upo [u#4, -11], ->a1, a2
