id: PTO-AVS-AGU-HL-LBI-FAULT-001
summary: "HL.LBI: faults, reissue, missing entries"
instruction: HL.LBI
origin: avs fill, with the model's results
given: {a0: 0x743, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1004, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbi [a0, -4], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf2, ring: 2, memory: {0xc00: ab}}
    run: hl.lbi [a0, 14], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x100000654}
    run: hl.lbi [a0, -12], ->a1
    expect: {fault: DataPage, address: 0x100000648}
  - name: bit 63 set
    given: {a0: 0x8000000000000655}
    run: hl.lbi [a0, -13], ->a1
    expect: {fault: DataPage, address: 0x8000000000000648}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbi [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x2000000000064a}
    run: hl.lbi [a0, -2], ->a1
    expect: {fault: DataPage, address: 0x20000000000648}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x952, a0: 0xffa, a2: 0x200, handled_traps: 1, memory: {0x958: e7}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.lbi [a0, 6], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lbi [a0, 6], ->a1
    expect: {tpc: 0x106, a0: 0x952, a1: -25}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x74f: 5f}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lbi [t#1, 12], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lbi [t#2, 12], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lbi [t#3, 12], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lbi [t#4, 12], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lbi [u#1, 12], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lbi [u#2, 12], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lbi [u#3, 12], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lbi [u#4, 12], ->a1
