id: PTO-AVS-AGU-LWUI-U-FAULT-001
summary: "LWUI.U: faults, reissue, missing entries"
instruction: LWUI.U
origin: avs fill, with the model's results
given: {a0: 0xabe, a1: -91}
run: lwui.u [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x918, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x911: 41856e63}}
    run: lwui.u [a0, -7], ->t
    expect: {fault: DataAlignment, address: 0x911}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x921, memory: {0x912: 55a2656f}}
    run: lwui.u [a0, -15], ->a1
    expect: {fault: DataAlignment, address: 0x912}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xff2}
    run: lwui.u [a0, 14], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc08, ring: 15, memory: {0xc00: 1f6ae89c}}
    run: lwui.u [a0, -8], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000906}
    run: lwui.u [a0, 10], ->a1
    expect: {fault: DataPage, address: 0x100000910}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000090f}
    run: lwui.u [a0, 1], ->a1
    expect: {fault: DataPage, address: 0x8000000000000910}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x40000918}
    run: lwui.u [a0, -8], ->a1
    expect: {fault: DataPage, address: 0x40000910}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa86, a0: 0xa87, a2: 0x200, handled_traps: 1, memory: {0xa88: a3b0c39c}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lwui.u [a0, 2], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lwui.u [a0, 2], ->a1
    expect: {tpc: 0x104, a0: 0xa86, a1: 0x9cc3b0a3}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xab0: 9129766e}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lwui.u [t#1, -14], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: lwui.u [t#2, -14], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lwui.u [t#3, -14], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lwui.u [t#4, -14], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lwui.u [u#1, -14], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: lwui.u [u#2, -14], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lwui.u [u#3, -14], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lwui.u [u#4, -14], ->a1
