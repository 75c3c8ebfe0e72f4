id: PTO-AVS-AGU-HL-SH-UPR-FAULT-001
summary: "HL.SH.UPR: faults, reissue, missing entries"
instruction: HL.SH.UPR
origin: avs fill, with the model's results
given: {a0: 0x1faa37107f658a65, a1: 0x772, a3: -91}
run: hl.sh.upr a0, [a1, a2], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xf10716a31abec79, a1: 0x4c0, a2: -7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4b9: d5bd}}
    run: hl.sh.upr a0, [a1, a2], ->t
    expect: {fault: DataAlignment, address: 0x4b9}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x1d98bc5a15c1ce94, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xb4308aac412cd820, a1: 0xff6, a2: 10}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x1a40cdeb204f9722, a1: 0xc06, a2: -6, ring: 2, memory: {0xc00: b79e}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xfe4d1ce79d63e659, a1: 0x1000004c6, a2: -14}
    expect: {fault: DataPage, address: 0x1000004b8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x124239dc6cb20cc9, a1: 0x80000000000004c3, a2: -11}
    expect: {fault: DataPage, address: 0x80000000000004b8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x92f56253bdc9ede2, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x43b3c53bbffd2d03, a1: 0x2000004b4, a2: 4}
    expect: {fault: DataPage, address: 0x2000004b8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x9f3, a0: 0xb08e17f188bc0d47, a1: 0x9f4, a2: 5, a4: 0x200, handled_traps: 1, memory: {0x9f8: b567}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sh.upr a0, [a1, a2], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sh.upr a0, [a1, a2], ->a3
    expect: {tpc: 0x106, a1: 0x9f3, a3: 0x9f8, memory: {0x9f8: 470d}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: 10}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x77c: 5b38}}
    run: hl.sh.upr t#1, [u#2, u#3], ->a3
  - name: SrcD is t#2
    given: {t: [24], memory: {0x77c: 5b38}}
    run: hl.sh.upr t#2, [a1, a2], ->a3
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x77c: 5b38}}
    run: hl.sh.upr t#3, [a1, a2], ->a3
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x77c: 5b38}}
    run: hl.sh.upr t#4, [a1, a2], ->a3
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x77c: 5b38}}
    run: hl.sh.upr u#1, [t#2, t#3], ->a3
  - name: SrcD is u#2
    given: {u: [28], memory: {0x77c: 5b38}}
    run: hl.sh.upr u#2, [a1, a2], ->a3
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x77c: 5b38}}
    run: hl.sh.upr u#3, [a1, a2], ->a3
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x77c: 5b38}}
    run: hl.sh.upr u#4, [a1, a2], ->a3
  - name: SrcL is t#1
    given: {a0: 0xbba203914e8efe47, a1: 0x5b0, a2: -14, u: [28, 29, 30, 31], memory: {0x5a2: 73fe}}
    run: hl.sh.upr u#1, [t#1, u#3], ->a3
  - name: SrcL is t#2
    given: {a0: 0xbba203914e8efe47, a1: 0x5b0, a2: -14, t: [24], memory: {0x5a2: 73fe}}
    run: hl.sh.upr a0, [t#2, a2], ->a3
  - name: SrcL is t#3
    given: {a0: 0xbba203914e8efe47, a1: 0x5b0, a2: -14, t: [24, 25], memory: {0x5a2: 73fe}}
    run: hl.sh.upr a0, [t#3, a2], ->a3
  - name: SrcL is t#4
    given: {a0: 0xbba203914e8efe47, a1: 0x5b0, a2: -14, t: [24, 25, 26], memory: {0x5a2: 73fe}}
    run: hl.sh.upr a0, [t#4, a2], ->a3
  - name: SrcL is u#1
    given: {a0: 0xbba203914e8efe47, a1: 0x5b0, a2: -14, t: [24, 25, 26, 27], memory: {0x5a2: 73fe}}
    run: hl.sh.upr t#1, [u#1, t#3], ->a3
  - name: SrcL is u#2
    given: {a0: 0xbba203914e8efe47, a1: 0x5b0, a2: -14, u: [28], memory: {0x5a2: 73fe}}
    run: hl.sh.upr a0, [u#2, a2], ->a3
  - name: SrcL is u#3
    given: {a0: 0xbba203914e8efe47, a1: 0x5b0, a2: -14, u: [28, 29], memory: {0x5a2: 73fe}}
    run: hl.sh.upr a0, [u#3, a2], ->a3
  - name: SrcL is u#4
    given: {a0: 0xbba203914e8efe47, a1: 0x5b0, a2: -14, u: [28, 29, 30], memory: {0x5a2: 73fe}}
    run: hl.sh.upr a0, [u#4, a2], ->a3
  - name: SrcR is t#1
    given: {a0: 0x9d16634dd1605302, a1: 0xa13, a2: -15, u: [28, 29, 30, 31], memory: {0xa04: 4383}}
    run: hl.sh.upr u#1, [u#2, t#1], ->a3
  - name: SrcR is t#2
    given: {a0: 0x9d16634dd1605302, a1: 0xa13, a2: -15, t: [24], memory: {0xa04: 4383}}
    run: hl.sh.upr a0, [a1, t#2], ->a3
  - name: SrcR is t#3
    given: {a0: 0x9d16634dd1605302, a1: 0xa13, a2: -15, t: [24, 25], memory: {0xa04: 4383}}
    run: hl.sh.upr a0, [a1, t#3], ->a3
  - name: SrcR is t#4
    given: {a0: 0x9d16634dd1605302, a1: 0xa13, a2: -15, t: [24, 25, 26], memory: {0xa04: 4383}}
    run: hl.sh.upr a0, [a1, t#4], ->a3
  - name: SrcR is u#1
    given: {a0: 0x9d16634dd1605302, a1: 0xa13, a2: -15, t: [24, 25, 26, 27], memory: {0xa04: 4383}}
    run: hl.sh.upr t#1, [t#2, u#1], ->a3
  - name: SrcR is u#2
    given: {a0: 0x9d16634dd1605302, a1: 0xa13, a2: -15, u: [28], memory: {0xa04: 4383}}
    run: hl.sh.upr a0, [a1, u#2], ->a3
  - name: SrcR is u#3
    given: {a0: 0x9d16634dd1605302, a1: 0xa13, a2: -15, u: [28, 29], memory: {0xa04: 4383}}
    run: hl.sh.upr a0, [a1, u#3], ->a3
  - name: SrcR is u#4
    given: {a0: 0x9d16634dd1605302, a1: 0xa13, a2: -15, u: [28, 29, 30], memory: {0xa04: 4383}}
    run: hl.sh.upr a0, [a1, u#4], ->a3
