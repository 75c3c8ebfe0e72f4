id: PTO-AVS-AGU-LWUI-FAULT-001
summary: "LWUI: faults, reissue, missing entries"
instruction: LWUI
origin: avs fill, with the model's results
given: {a0: 0x4dc, a1: -91}
run: lwui [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x7e1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7e9: 4b9e3386}}
    run: lwui [a0, 2], ->t
    expect: {fault: DataAlignment, address: 0x7e9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x7fe, memory: {0x7ea: 2972c902}}
    run: lwui [a0, -5], ->a1
    expect: {fault: DataAlignment, address: 0x7ea}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1004}
    run: lwui [a0, -1], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc08, ring: 3, memory: {0xc00: 936dfad3}}
    run: lwui [a0, -2], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000007b0}
    run: lwui [a0, 14], ->a1
    expect: {fault: DataPage, address: 0x1000007e8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000007c4}
    run: lwui [a0, 9], ->a1
    expect: {fault: DataPage, address: 0x80000000000007e8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x40000000007b4}
    run: lwui [a0, 13], ->a1
    expect: {fault: DataPage, address: 0x40000000007e8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x8cc, a0: 0x8cd, a2: 0x200, handled_traps: 1, memory: {0x8b0: 874f819b}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lwui [a0, -7], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lwui [a0, -7], ->a1
    expect: {tpc: 0x104, a0: 0x8cc, a1: 0x9b814f87}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x4ec: 0d35a5c5}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lwui [t#1, 4], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: lwui [t#2, 4], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lwui [t#3, 4], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lwui [t#4, 4], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lwui [u#1, 4], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: lwui [u#2, 4], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lwui [u#3, 4], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lwui [u#4, 4], ->a1
