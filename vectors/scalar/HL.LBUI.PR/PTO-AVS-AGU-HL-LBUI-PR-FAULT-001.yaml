id: PTO-AVS-AGU-HL-LBUI-PR-FAULT-001
summary: "HL.LBUI.PR: faults, reissue, missing entries"
instruction: HL.LBUI.PR
origin: avs fill, with the model's results
given: {a0: 0x4fe, a1: -91, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x100a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbui.pr [a0, -10], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf4, ring: 14, memory: {0xc00: b3}}
    run: hl.lbui.pr [a0, 12], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x1000008a5}
    run: hl.lbui.pr [a0, -13], ->a1, a2
    expect: {fault: DataPage, address: 0x100000898}
  - name: bit 63 set
    given: {a0: 0x80000000000008a3}
    run: hl.lbui.pr [a0, -11], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000898}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbui.pr [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x80000000899}
    run: hl.lbui.pr [a0, -1], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000898}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0xa21, a0: 0x1001, a3: 0x200, handled_traps: 1, memory: {0xa20: 67}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lbui.pr [a0, -1], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lbui.pr [a0, -1], ->a1, a2
    expect: {tpc: 0x106, a0: 0xa21, a1: 103, a2: 0xa20}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x502: 55}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lbui.pr [t#1, 4], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lbui.pr [t#2, 4], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lbui.pr [t#3, 4], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lbui.pr [t#4, 4], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lbui.pr [u#1, 4], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lbui.pr [u#2, 4], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lbui.pr [u#3, 4], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lbui.pr [u#4, 4], ->a1, a2
