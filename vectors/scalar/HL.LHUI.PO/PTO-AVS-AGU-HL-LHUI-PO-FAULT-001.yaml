id: PTO-AVS-AGU-HL-LHUI-PO-FAULT-001
summary: "HL.LHUI.PO: faults, reissue, missing entries"
instruction: HL.LHUI.PO
origin: avs fill, with the model's results
given: {a0: 0x6c2, a1: -91, a2: -91}
run: hl.lhui.po [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x509, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x509: 2b84}}
    run: hl.lhui.po [a0, -12], ->t, u
    expect: {fault: DataAlignment, address: 0x509}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000}
    run: hl.lhui.po [a0, 12], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, ring: 6, memory: {0xc00: 6ffe}}
    run: hl.lhui.po [a0, -14], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000508}
    run: hl.lhui.po [a0, 4], ->a1, a2
    expect: {fault: DataPage, address: 0x100000508}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000508}
    run: hl.lhui.po [a0, -12], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000508}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x20000000508}
    run: hl.lhui.po [a0, -7], ->a1, a2
    expect: {fault: DataPage, address: 0x20000000508}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa00, a0: 0xa01, a3: 0x200, handled_traps: 1, memory: {0xa00: 97d5}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lhui.po [a0, -7], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhui.po [a0, -7], ->a1, a2
    expect: {tpc: 0x106, a0: 0xa00, a1: 0xd597, a2: 0x9f2}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x6c2: 475e}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhui.po [t#1, 13], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhui.po [t#2, 13], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhui.po [t#3, 13], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhui.po [t#4, 13], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhui.po [u#1, 13], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhui.po [u#2, 13], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhui.po [u#3, 13], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhui.po [u#4, 13], ->a1, a2
