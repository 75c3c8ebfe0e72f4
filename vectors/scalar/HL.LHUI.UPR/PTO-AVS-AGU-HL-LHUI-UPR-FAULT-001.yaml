id: PTO-AVS-AGU-HL-LHUI-UPR-FAULT-001
summary: "HL.LHUI.UPR: faults, reissue, missing entries"
instruction: HL.LHUI.UPR
origin: avs fill, with the model's results
given: {a0: 0xae1, a1: -91, a2: -91}
run: hl.lhui.upr [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x56a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x569: db97}}
    run: hl.lhui.upr [a0, -1], ->t, u
    expect: {fault: DataAlignment, address: 0x569}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xff2}
    run: hl.lhui.upr [a0, 14], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc0f, ring: 2, memory: {0xc00: 4f06}}
    run: hl.lhui.upr [a0, -15], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000564}
    run: hl.lhui.upr [a0, 4], ->a1, a2
    expect: {fault: DataPage, address: 0x100000568}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000055f}
    run: hl.lhui.upr [a0, 9], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000568}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x10000000573}
    run: hl.lhui.upr [a0, -11], ->a1, a2
    expect: {fault: DataPage, address: 0x10000000568}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4b0, a0: 0x4b1, a3: 0x200, handled_traps: 1, memory: {0x4b8: 9ff1}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lhui.upr [a0, 8], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhui.upr [a0, 8], ->a1, a2
    expect: {tpc: 0x106, a0: 0x4b0, a1: 0xf19f, a2: 0x4b8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xae4: b3c0}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhui.upr [t#1, 3], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhui.upr [t#2, 3], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhui.upr [t#3, 3], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhui.upr [t#4, 3], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhui.upr [u#1, 3], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhui.upr [u#2, 3], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhui.upr [u#3, 3], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhui.upr [u#4, 3], ->a1, a2
