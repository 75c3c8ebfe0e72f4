id: PTO-AVS-AGU-HL-LBUI-FAULT-001
summary: "HL.LBUI: faults, reissue, missing entries"
instruction: HL.LBUI
origin: avs fill, with the model's results
given: {a0: 0x545, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1006, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbui [a0, -6], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc04, ring: 2, memory: {0xc00: 47}}
    run: hl.lbui [a0, -4], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x1000006a4}
    run: hl.lbui [a0, 12], ->a1
    expect: {fault: DataPage, address: 0x1000006b0}
  - name: bit 63 set
    given: {a0: 0x80000000000006ad}
    run: hl.lbui [a0, 3], ->a1
    expect: {fault: DataPage, address: 0x80000000000006b0}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbui [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x100000000006b7}
    run: hl.lbui [a0, -7], ->a1
    expect: {fault: DataPage, address: 0x100000000006b0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x608, a0: 0xff8, a2: 0x200, handled_traps: 1, memory: {0x610: 5d}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.lbui [a0, 8], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lbui [a0, 8], ->a1
    expect: {tpc: 0x106, a0: 0x608, a1: 93}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x546: cd}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lbui [t#1, 1], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lbui [t#2, 1], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lbui [t#3, 1], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lbui [t#4, 1], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lbui [u#1, 1], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lbui [u#2, 1], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lbui [u#3, 1], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lbui [u#4, 1], ->a1
