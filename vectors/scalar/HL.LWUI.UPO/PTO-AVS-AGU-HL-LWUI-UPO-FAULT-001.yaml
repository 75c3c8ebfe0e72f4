id: PTO-AVS-AGU-HL-LWUI-UPO-FAULT-001
summary: "HL.LWUI.UPO: faults, reissue, missing entries"
instruction: HL.LWUI.UPO
origin: avs fill, with the model's results
given: {a0: 0x5d8, a1: -91, a2: -91}
run: hl.lwui.upo [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xa19, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xa19: d582f9cb}}
    run: hl.lwui.upo [a0, 9], ->t, u
    expect: {fault: DataAlignment, address: 0xa19}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xa1a, memory: {0xa1a: c3b8d2a4}}
    run: hl.lwui.upo [a0, 6], ->a1, a2
    expect: {fault: DataAlignment, address: 0xa1a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000}
    run: hl.lwui.upo [a0, 7], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, ring: 2, memory: {0xc00: 2102076f}}
    run: hl.lwui.upo [a0, -11], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000a18}
    run: hl.lwui.upo [a0, 1], ->a1, a2
    expect: {fault: DataPage, address: 0x100000a18}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000a18}
    run: hl.lwui.upo [a0, -12], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000a18}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x4000000a18}
    run: hl.lwui.upo [a0, 9], ->a1, a2
    expect: {fault: DataPage, address: 0x4000000a18}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x958, a0: 0x959, a3: 0x200, handled_traps: 1, memory: {0x958: 53b4ddcc}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lwui.upo [a0, 11], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwui.upo [a0, 11], ->a1, a2
    expect: {tpc: 0x106, a0: 0x958, a1: 0xccddb453, a2: 0x963}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x5d8: b5008049}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwui.upo [t#1, 10], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwui.upo [t#2, 10], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwui.upo [t#3, 10], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwui.upo [t#4, 10], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwui.upo [u#1, 10], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwui.upo [u#2, 10], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwui.upo [u#3, 10], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwui.upo [u#4, 10], ->a1, a2
