id: PTO-AVS-AGU-HL-LWI-U-FAULT-001
summary: "HL.LWI.U: faults, reissue, missing entries"
instruction: HL.LWI.U
origin: avs fill, with the model's results
given: {a0: 0x9d1, a1: -91}
run: hl.lwi.u [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x644, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x649: af627026}}
    run: hl.lwi.u [a0, 5], ->t
    expect: {fault: DataAlignment, address: 0x649}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x659, memory: {0x64a: 35e73f2e}}
    run: hl.lwi.u [a0, -15], ->a1
    expect: {fault: DataAlignment, address: 0x64a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x100d}
    run: hl.lwi.u [a0, -13], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbfc, ring: 2, memory: {0xc00: bdebc5d8}}
    run: hl.lwi.u [a0, 4], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000654}
    run: hl.lwi.u [a0, -12], ->a1
    expect: {fault: DataPage, address: 0x100000648}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000654}
    run: hl.lwi.u [a0, -12], ->a1
    expect: {fault: DataPage, address: 0x8000000000000648}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1000000000645}
    run: hl.lwi.u [a0, 3], ->a1
    expect: {fault: DataPage, address: 0x1000000000648}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa3a, a0: 0xa3b, a2: 0x200, handled_traps: 1, memory: {0xa40: fdbe28e0}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.lwi.u [a0, 6], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwi.u [a0, 6], ->a1
    expect: {tpc: 0x106, a0: 0xa3a, a1: 0xffffffffe028befd}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x9e0: ad79311f}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwi.u [t#1, 15], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwi.u [t#2, 15], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwi.u [t#3, 15], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwi.u [t#4, 15], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwi.u [u#1, 15], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwi.u [u#2, 15], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwi.u [u#3, 15], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwi.u [u#4, 15], ->a1
