id: PTO-AVS-AGU-LBUI-FAULT-001
summary: "LBUI: faults, reissue, missing entries"
instruction: LBUI
origin: avs fill, with the model's results
given: {a0: 0x8b1, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1008, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lbui [a0, -8], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc03, ring: 15, memory: {0xc00: 5b}}
    run: lbui [a0, -3], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x100000469}
    run: lbui [a0, -9], ->a1
    expect: {fault: DataPage, address: 0x100000460}
  - name: bit 63 set
    given: {a0: 0x8000000000000456}
    run: lbui [a0, 10], ->a1
    expect: {fault: DataPage, address: 0x8000000000000460}
  - name: the top of the address space
    given: {a0: -1}
    run: lbui [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x80000465}
    run: lbui [a0, -5], ->a1
    expect: {fault: DataPage, address: 0x80000460}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x497, a0: 0xfff, a2: 0x200, handled_traps: 1, memory: {0x498: 2f}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lbui [a0, 1], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lbui [a0, 1], ->a1
    expect: {tpc: 0x104, a0: 0x497, a1: 47}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x8bd: 5b}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lbui [t#1, 12], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: lbui [t#2, 12], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lbui [t#3, 12], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lbui [t#4, 12], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lbui [u#1, 12], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: lbui [u#2, 12], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lbui [u#3, 12], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lbui [u#4, 12], ->a1
