id: PTO-AVS-AGU-HL-LDI-U-FAULT-001
summary: "HL.LDI.U: faults, reissue, missing entries"
instruction: HL.LDI.U
origin: avs fill, with the model's results
given: {a0: 0xa3d, a1: -91}
run: hl.ldi.u [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x7d1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7d9: 45ace011a6433708}}
    run: hl.ldi.u [a0, 8], ->t
    expect: {fault: DataAlignment, address: 0x7d9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x7cc, memory: {0x7da: 6fe3591189f85a9d}}
    run: hl.ldi.u [a0, 14], ->a1
    expect: {fault: DataAlignment, address: 0x7da}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x7e5, memory: {0x7dc: 0fbc5e93a5b3b2fa}}
    run: hl.ldi.u [a0, -9], ->a1
    expect: {fault: DataAlignment, address: 0x7dc}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x100a}
    run: hl.ldi.u [a0, -10], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbfc, ring: 15, memory: {0xc00: 45f392bc6bc70353}}
    run: hl.ldi.u [a0, 4], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000007e5}
    run: hl.ldi.u [a0, -13], ->a1
    expect: {fault: DataPage, address: 0x1000007d8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000007e3}
    run: hl.ldi.u [a0, -11], ->a1
    expect: {fault: DataPage, address: 0x80000000000007d8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x4000000000007d0}
    run: hl.ldi.u [a0, 8], ->a1
    expect: {fault: DataPage, address: 0x4000000000007d8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x496, a0: 0x497, a2: 0x200, handled_traps: 1, memory: {0x490: 070cdb5af8a65d6b}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.ldi.u [a0, -6], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.ldi.u [a0, -6], ->a1
    expect: {tpc: 0x106, a0: 0x496, a1: 0x6b5da6f85adb0c07}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xa38: 3508cfda03f5dec0}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.ldi.u [t#1, -5], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.ldi.u [t#2, -5], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.ldi.u [t#3, -5], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.ldi.u [t#4, -5], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.ldi.u [u#1, -5], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.ldi.u [u#2, -5], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.ldi.u [u#3, -5], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.ldi.u [u#4, -5], ->a1
