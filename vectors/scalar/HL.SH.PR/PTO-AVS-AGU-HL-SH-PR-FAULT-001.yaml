id: PTO-AVS-AGU-HL-SH-PR-FAULT-001
summary: "HL.SH.PR: faults, reissue, missing entries"
instruction: HL.SH.PR
origin: avs fill, with the model's results
given: {a0: 0x4356278a22a9ccee, a1: 0x4e6, a3: -91}
run: hl.sh.pr a0, [a1, a2<<1], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x9a7aa24b908d8e04, a1: 0x7ed, a2: -14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7d1: 71be}}
    run: hl.sh.pr a0, [a1, a2<<1], ->t
    expect: {fault: DataAlignment, address: 0x7d1}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x9815cc85a84a477, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x5415bb5597e75add, a1: 0xffa, a2: 3}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x62c1a49123ac6bd4, a1: 0xbf0, a2: 8, ring: 2, memory: {0xc00: d363}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xc618bd53d0c35644, a1: 0x1000007c0, a2: 8}
    expect: {fault: DataPage, address: 0x1000007d0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x78d675266dcf6971, a1: 0x80000000000007d6, a2: -3}
    expect: {fault: DataPage, address: 0x80000000000007d0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xcb6a386a35586601, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x2c3a9b67f032c4bf, a1: 0x8007dc, a2: -6}
    expect: {fault: DataPage, address: 0x8007d0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x9bc, a0: 0x49b04ec179e958d3, a1: 0x9bd, a2: 10, a4: 0x200, handled_traps: 1, memory: {0x9d0: e3de}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sh.pr a0, [a1, a2<<1], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sh.pr a0, [a1, a2<<1], ->a3
    expect: {tpc: 0x106, a1: 0x9bc, a3: 0x9d0, memory: {0x9d0: d358}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -3}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x4e0: 37bf}}
    run: hl.sh.pr t#1, [u#2, u#3<<1], ->a3
  - name: SrcD is t#2
    given: {t: [24], memory: {0x4e0: 37bf}}
    run: hl.sh.pr t#2, [a1, a2<<1], ->a3
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x4e0: 37bf}}
    run: hl.sh.pr t#3, [a1, a2<<1], ->a3
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x4e0: 37bf}}
    run: hl.sh.pr t#4, [a1, a2<<1], ->a3
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x4e0: 37bf}}
    run: hl.sh.pr u#1, [t#2, t#3<<1], ->a3
  - name: SrcD is u#2
    given: {u: [28], memory: {0x4e0: 37bf}}
    run: hl.sh.pr u#2, [a1, a2<<1], ->a3
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x4e0: 37bf}}
    run: hl.sh.pr u#3, [a1, a2<<1], ->a3
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x4e0: 37bf}}
    run: hl.sh.pr u#4, [a1, a2<<1], ->a3
  - name: SrcL is t#1
    given: {a0: 0xa7f567f26923595c, a1: 0x682, a2: -11, u: [28, 29, 30, 31], memory: {0x66c: c773}}
    run: hl.sh.pr u#1, [t#1, u#3<<1], ->a3
  - name: SrcL is t#2
    given: {a0: 0xa7f567f26923595c, a1: 0x682, a2: -11, t: [24], memory: {0x66c: c773}}
    run: hl.sh.pr a0, [t#2, a2<<1], ->a3
  - name: SrcL is t#3
    given: {a0: 0xa7f567f26923595c, a1: 0x682, a2: -11, t: [24, 25], memory: {0x66c: c773}}
    run: hl.sh.pr a0, [t#3, a2<<1], ->a3
  - name: SrcL is t#4
    given: {a0: 0xa7f567f26923595c, a1: 0x682, a2: -11, t: [24, 25, 26], memory: {0x66c: c773}}
    run: hl.sh.pr a0, [t#4, a2<<1], ->a3
  - name: SrcL is u#1
    given: {a0: 0xa7f567f26923595c, a1: 0x682, a2: -11, t: [24, 25, 26, 27], memory: {0x66c: c773}}
    run: hl.sh.pr t#1, [u#1, t#3<<1], ->a3
  - name: SrcL is u#2
    given: {a0: 0xa7f567f26923595c, a1: 0x682, a2: -11, u: [28], memory: {0x66c: c773}}
    run: hl.sh.pr a0, [u#2, a2<<1], ->a3
  - name: SrcL is u#3
    given: {a0: 0xa7f567f26923595c, a1: 0x682, a2: -11, u: [28, 29], memory: {0x66c: c773}}
    run: hl.sh.pr a0, [u#3, a2<<1], ->a3
  - name: SrcL is u#4
    given: {a0: 0xa7f567f26923595c, a1: 0x682, a2: -11, u: [28, 29, 30], memory: {0x66c: c773}}
    run: hl.sh.pr a0, [u#4, a2<<1], ->a3
  - name: SrcR is t#1
    given: {a0: 0x502d714c6549ae0a, a1: 0x964, a2: -4, u: [28, 29, 30, 31], memory: {0x95c: 2d97}}
    run: hl.sh.pr u#1, [u#2, t#1<<1], ->a3
  - name: SrcR is t#2
    given: {a0: 0x502d714c6549ae0a, a1: 0x964, a2: -4, t: [24], memory: {0x95c: 2d97}}
    run: hl.sh.pr a0, [a1, t#2<<1], ->a3
  - name: SrcR is t#3
    given: {a0: 0x502d714c6549ae0a, a1: 0x964, a2: -4, t: [24, 25], memory: {0x95c: 2d97}}
    run: hl.sh.pr a0, [a1, t#3<<1], ->a3
  - name: SrcR is t#4
    given: {a0: 0x502d714c6549ae0a, a1: 0x964, a2: -4, t: [24, 25, 26], memory: {0x95c: 2d97}}
    run: hl.sh.pr a0, [a1, t#4<<1], ->a3
  - name: SrcR is u#1
    given: {a0: 0x502d714c6549ae0a, a1: 0x964, a2: -4, t: [24, 25, 26, 27], memory: {0x95c: 2d97}}
    run: hl.sh.pr t#1, [t#2, u#1<<1], ->a3
  - name: SrcR is u#2
    given: {a0: 0x502d714c6549ae0a, a1: 0x964, a2: -4, u: [28], memory: {0x95c: 2d97}}
    run: hl.sh.pr a0, [a1, u#2<<1], ->a3
  - name: SrcR is u#3
    given: {a0: 0x502d714c6549ae0a, a1: 0x964, a2: -4, u: [28, 29], memory: {0x95c: 2d97}}
    run: hl.sh.pr a0, [a1, u#3<<1], ->a3
  - name: SrcR is u#4
    given: {a0: 0x502d714c6549ae0a, a1: 0x964, a2: -4, u: [28, 29, 30], memory: {0x95c: 2d97}}
    run: hl.sh.pr a0, [a1, u#4<<1], ->a3
