id: PTO-AVS-AGU-HL-LBUI-PO-FAULT-001
summary: "HL.LBUI.PO: faults, reissue, missing entries"
instruction: HL.LBUI.PO
origin: avs fill, with the model's results
given: {a0: 0x514, a1: -91, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbui.po [a0, -2], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 2, memory: {0xc00: b1}}
    run: hl.lbui.po [a0, 13], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x100000a30}
    run: hl.lbui.po [a0, 9], ->a1, a2
    expect: {fault: DataPage, address: 0x100000a30}
  - name: bit 63 set
    given: {a0: 0x8000000000000a30}
    run: hl.lbui.po [a0, -14], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000a30}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbui.po [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x1000000000000a30}
    run: hl.lbui.po [a0, 14], ->a1, a2
    expect: {fault: DataPage, address: 0x1000000000000a30}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x850, a0: 0x1000, a3: 0x200, handled_traps: 1, memory: {0x850: e7}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lbui.po [a0, 15], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lbui.po [a0, 15], ->a1, a2
    expect: {tpc: 0x106, a0: 0x850, a1: 0xe7, a2: 0x85f}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x514: ff}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lbui.po [t#1, 12], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lbui.po [t#2, 12], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lbui.po [t#3, 12], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lbui.po [t#4, 12], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lbui.po [u#1, 12], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lbui.po [u#2, 12], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lbui.po [u#3, 12], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lbui.po [u#4, 12], ->a1, a2
