id: PTO-AVS-AGU-HL-SDI-PR-FAULT-001
summary: "HL.SDI.PR: faults, reissue, missing entries"
instruction: HL.SDI.PR
origin: avs fill, with the model's results
given: {a0: 0x191667dc4e93c6e6, a1: 0x4d8, a2: -91}
run: hl.sdi.pr a0, [a1, 0], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x68da548a135485db, a1: 0x769, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7b1: 25c70f12ecbcd01a}}
    run: hl.sdi.pr a0, [a1, 9], ->t
    expect: {fault: DataAlignment, address: 0x7b1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x4e4847457f4d74de, a1: 0x752, memory: {0x7b2: c3fb6723a3cb9ff3}}
    run: hl.sdi.pr a0, [a1, 12], ->a2
    expect: {fault: DataAlignment, address: 0x7b2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x413422992eddff45, a1: 0x7bc, memory: {0x7b4: dd54de3a53cfbbb0}}
    run: hl.sdi.pr a0, [a1, -1], ->a2
    expect: {fault: DataAlignment, address: 0x7b4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xca8241aa4ebcd6d, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x2b2928a94240cf7b, a1: 0xf90}
    run: hl.sdi.pr a0, [a1, 14], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x3ad9d46a53e5f069, a1: 0xc70, ring: 14, memory: {0xc00: bd1b98b9e314a34a}}
    run: hl.sdi.pr a0, [a1, -14], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x6ad604b73c8d5f0c, a1: 0x100000748}
    run: hl.sdi.pr a0, [a1, 13], ->a2
    expect: {fault: DataPage, address: 0x1000007b0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x2536f2707fca94cb, a1: 0x80000000000007f8}
    run: hl.sdi.pr a0, [a1, -9], ->a2
    expect: {fault: DataPage, address: 0x80000000000007b0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xd3c24bb0dc458bed, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x9e63aed05cd478f5, a1: 0x800000000000760}
    run: hl.sdi.pr a0, [a1, 10], ->a2
    expect: {fault: DataPage, address: 0x8000000000007b0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x8a8, a0: 0x92de5341e411f5cd, a1: 0x8a9, a3: 0x200, handled_traps: 1, memory: {0x898: 99d40c6ff876cca2}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.sdi.pr a0, [a1, -2], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sdi.pr a0, [a1, -2], ->a2
    expect: {tpc: 0x106, a1: 0x8a8, a2: 0x898, memory: {0x898: cdf511e44153de92}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x508: 39d76edd7030e7b3}}
    run: hl.sdi.pr t#1, [u#2, 6], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0x508: 39d76edd7030e7b3}}
    run: hl.sdi.pr t#2, [a1, 6], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x508: 39d76edd7030e7b3}}
    run: hl.sdi.pr t#3, [a1, 6], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x508: 39d76edd7030e7b3}}
    run: hl.sdi.pr t#4, [a1, 6], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x508: 39d76edd7030e7b3}}
    run: hl.sdi.pr u#1, [t#2, 6], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0x508: 39d76edd7030e7b3}}
    run: hl.sdi.pr u#2, [a1, 6], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x508: 39d76edd7030e7b3}}
    run: hl.sdi.pr u#3, [a1, 6], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x508: 39d76edd7030e7b3}}
    run: hl.sdi.pr u#4, [a1, 6], ->a2
  - name: SrcR is t#1
    given: {a0: 0x33a8809b98f697d0, a1: 0x420, u: [28, 29, 30, 31], memory: {0x468: 45220bfd266dd046}}
    run: hl.sdi.pr u#1, [t#1, 9], ->a2
  - name: SrcR is t#2
    given: {a0: 0x33a8809b98f697d0, a1: 0x420, t: [24], memory: {0x468: 45220bfd266dd046}}
    run: hl.sdi.pr a0, [t#2, 9], ->a2
  - name: SrcR is t#3
    given: {a0: 0x33a8809b98f697d0, a1: 0x420, t: [24, 25], memory: {0x468: 45220bfd266dd046}}
    run: hl.sdi.pr a0, [t#3, 9], ->a2
  - name: SrcR is t#4
    given: {a0: 0x33a8809b98f697d0, a1: 0x420, t: [24, 25, 26], memory: {0x468: 45220bfd266dd046}}
    run: hl.sdi.pr a0, [t#4, 9], ->a2
  - name: SrcR is u#1
    given: {a0: 0x33a8809b98f697d0, a1: 0x420, t: [24, 25, 26, 27], memory: {0x468: 45220bfd266dd046}}
    run: hl.sdi.pr t#1, [u#1, 9], ->a2
  - name: SrcR is u#2
    given: {a0: 0x33a8809b98f697d0, a1: 0x420, u: [28], memory: {0x468: 45220bfd266dd046}}
    run: hl.sdi.pr a0, [u#2, 9], ->a2
  - name: SrcR is u#3
    given: {a0: 0x33a8809b98f697d0, a1: 0x420, u: [28, 29], memory: {0x468: 45220bfd266dd046}}
    run: hl.sdi.pr a0, [u#3, 9], ->a2
  - name: SrcR is u#4
    given: {a0: 0x33a8809b98f697d0, a1: 0x420, u: [28, 29, 30], memory: {0x468: 45220bfd266dd046}}
    run: hl.sdi.pr a0, [u#4, 9], ->a2
