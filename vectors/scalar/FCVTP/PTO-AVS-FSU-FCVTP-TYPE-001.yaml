id: PTO-AVS-FSU-FCVTP-TYPE-001
summary: FCVTP with each type code
instruction: FCVTP
origin: avs fill, with the model's results
run: fcvtp.fs2sw a0, ->t; fcvtp.fs2sw a1, ->t; fcvtp.fs2sw a2, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  cases:
  - name: fs2sw 1
    given: {a0: 0x14effffff, a1: 0x13fc00000, a2: 0x17f7fffff}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff, 2, 0x7fffff80], flags: invalid inexact}
    - {t: [0x0 ignoring 0x7fffffff, 2, 0x7fffff80], flags: invalid inexact}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff, 2, 0x7fffff80], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff, 2, 0x7fffff80], flags: overflow inexact}
  - name: fs2sw 2
    given: {a0: 0xffffffff4effffff, a1: 0x7ff000017f7fffff, a2: 0xffffffffcf000000}
    expect:
    - {t: [0xffffffff80000000, 0xffffffff80000000 ignoring 0x7fffffff, 0x7fffff80], flags: invalid}
    - {t: [0xffffffff80000000, 0x0 ignoring 0x7fffffff, 0x7fffff80], flags: invalid}
    - {t: [0xffffffff80000000, 0xffffffff80000000 ignoring 0x7fffffff, 0x7fffff80], flags: overflow inexact}
    - {t: [0xffffffff80000000, 0x0 ignoring 0x7fffffff, 0x7fffff80], flags: overflow inexact}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd2sd
    given: {a0: 0x43e0000000000000, a1: 0x8000000000000001}
    run: fcvtp.fd2sd a0, ->t; fcvtp.fd2sd a1, ->t
    expect:
    - {t: [0, any], flags: invalid inexact}
    - {t: [0, any], flags: overflow inexact}
- rule: DstType gives the integer's range and how it is extended; outside the range the result is the indefinite
  tags: [numeric-profile]
  run: fcvtp.fs2ud a0, ->t
  cases:
  - name: fs2ud of 18446744073709551616
    given: {a0: 0x5f800000}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: fs2ud of -1
    given: {a0: 0xbf800000}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: fd2ud of 0, 2^64-ulp
    given: {a1: 0x43efffffffffffff}
    run: fcvtp.fd2ud a0, ->t; fcvtp.fd2ud a1, ->t
    expect: {t: [0xfffffffffffff800, 0]}
  - name: fs2uw of -1
    given: {a0: 0xbf800000}
    run: fcvtp.fs2uw a0, ->t
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: fd2uw of 0, 4294967295
    given: {a1: 0x41efffffffe00000}
    run: fcvtp.fd2uw a0, ->t; fcvtp.fd2uw a1, ->t
    expect: {t: [0xffffffff, 0]}
  - name: fd2uh of 65536
    given: {a0: 0x40f0000000000000}
    run: fcvtp.fd2uh a0, ->t
    expect:
    - {t: [0x0 ignoring 0xffff], flags: invalid}
    - {t: [0x0 ignoring 0xffff], flags: overflow inexact}
  - name: fd2uh of -1
    given: {a0: 0xbff0000000000000}
    run: fcvtp.fd2uh a0, ->t
    expect:
    - {t: [0x0 ignoring 0xffff], flags: invalid}
    - {t: [0x0 ignoring 0xffff], flags: overflow inexact}
  - name: fs2uh of 0, 65535
    given: {a1: 0x477fff00}
    run: fcvtp.fs2uh a0, ->t; fcvtp.fs2uh a1, ->t
    expect: {t: [0xffff, 0]}
  - name: fs2ub of -1
    given: {a0: 0xbf800000}
    run: fcvtp.fs2ub a0, ->t
    expect:
    - {t: [0x0 ignoring 0xff], flags: invalid}
    - {t: [0x0 ignoring 0xff], flags: overflow inexact}
  - name: fd2ub of 0, 255
    given: {a1: 0x406fe00000000000}
    run: fcvtp.fd2ub a0, ->t; fcvtp.fd2ub a1, ->t
    expect: {t: [0xff, 0]}
  - name: fd2u4 of 16
    given: {a0: 0x4030000000000000}
    run: fcvtp.fd2u4 a0, ->t
    expect:
    - {t: [0x0 ignoring 0xf], flags: invalid}
    - {t: [0x0 ignoring 0xf], flags: overflow inexact}
  - name: fd2u4 of -1
    given: {a0: 0xbff0000000000000}
    run: fcvtp.fd2u4 a0, ->t
    expect:
    - {t: [0x0 ignoring 0xf], flags: invalid}
    - {t: [0x0 ignoring 0xf], flags: overflow inexact}
  - name: fs2u4 of 0, 15
    given: {a1: 0x41700000}
    run: fcvtp.fs2u4 a0, ->t; fcvtp.fs2u4 a1, ->t
    expect: {t: [15, 0]}
  - name: fs2u2 of -1
    given: {a0: 0xbf800000}
    run: fcvtp.fs2u2 a0, ->t
    expect:
    - {t: [0x0 ignoring 0x3], flags: invalid}
    - {t: [0x0 ignoring 0x3], flags: overflow inexact}
  - name: fd2u2 of 0, 3
    given: {a1: 0x4008000000000000}
    run: fcvtp.fd2u2 a0, ->t; fcvtp.fd2u2 a1, ->t
    expect: {t: [3, 0]}
  - name: fd2u1 of 2
    given: {a0: 0x4000000000000000}
    run: fcvtp.fd2u1 a0, ->t
    expect:
    - {t: [0x0 ignoring 0x1], flags: invalid}
    - {t: [0x0 ignoring 0x1], flags: overflow inexact}
  - name: fd2u1 of -1
    given: {a0: 0xbff0000000000000}
    run: fcvtp.fd2u1 a0, ->t
    expect:
    - {t: [0x0 ignoring 0x1], flags: invalid}
    - {t: [0x0 ignoring 0x1], flags: overflow inexact}
  - name: fs2u1 of 0, 1
    given: {a1: 0x3f800000}
    run: fcvtp.fs2u1 a0, ->t; fcvtp.fs2u1 a1, ->t
    expect: {t: [1, 0]}
  - name: fd2bool of 0, 1
    given: {a1: 0x3ff0000000000000}
    run: fcvtp.fd2bool a0, ->t; fcvtp.fd2bool a1, ->t
    expect: {t: [1, 0]}
  - name: fs2sd of 9223372036854775808
    given: {a0: 0x5f000000}
    run: fcvtp.fs2sd a0, ->t
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: fs2sd of -18446744073709551617
    given: {a0: 0xdf800000}
    run: fcvtp.fs2sd a0, ->t
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: fd2sd of -9223372036854775808, 2^63-ulp
    given: {a0: 0xc3e0000000000000, a1: 0x43dfffffffffffff}
    run: fcvtp.fd2sd a0, ->t; fcvtp.fd2sd a1, ->t
    expect: {t: [0x7ffffffffffffc00, 0x8000000000000000]}
  - name: fs2sw of -4294967297
    given: {a0: 0xcf800000}
    run: fcvtp.fs2sw a0, ->t
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
  - name: fd2sw of -2147483648, 2147483647
    given: {a0: 0xc1e0000000000000, a1: 0x41dfffffffc00000}
    run: fcvtp.fd2sw a0, ->t; fcvtp.fd2sw a1, ->t
    expect: {t: [0x7fffffff, 0xffffffff80000000]}
  - name: fd2sh of 32768
    given: {a0: 0x40e0000000000000}
    run: fcvtp.fd2sh a0, ->t
    expect:
    - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: invalid}
    - {t: [0x0 ignoring 0x7fff], flags: invalid}
    - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fff], flags: overflow inexact}
  - name: fd2sh of -65537
    given: {a0: 0xc0f0001000000000}
    run: fcvtp.fd2sh a0, ->t
    expect:
    - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: invalid}
    - {t: [0x0 ignoring 0x7fff], flags: invalid}
    - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fff], flags: overflow inexact}
  - name: fs2sh of -32768, 32767
    given: {a0: 0xc7000000, a1: 0x46fffe00}
    run: fcvtp.fs2sh a0, ->t; fcvtp.fs2sh a1, ->t
    expect: {t: [0x7fff, 0xffffffffffff8000]}
  - name: fs2sb of -257
    given: {a0: 0xc3808000}
    run: fcvtp.fs2sb a0, ->t
    expect:
    - {t: [0xffffffffffffff80 ignoring 0x7f], flags: invalid}
    - {t: [0x0 ignoring 0x7f], flags: invalid}
    - {t: [0xffffffffffffff80 ignoring 0x7f], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7f], flags: overflow inexact}
  - name: fd2sb of -128, 127
    given: {a0: 0xc060000000000000, a1: 0x405fc00000000000}
    run: fcvtp.fd2sb a0, ->t; fcvtp.fd2sb a1, ->t
    expect: {t: [127, -128]}
  - name: fd2s4 of 8
    given: {a0: 0x4020000000000000}
    run: fcvtp.fd2s4 a0, ->t
    expect:
    - {t: [0xfffffffffffffff8 ignoring 0x7], flags: invalid}
    - {t: [0x0 ignoring 0x7], flags: invalid}
    - {t: [0xfffffffffffffff8 ignoring 0x7], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7], flags: overflow inexact}
  - name: fd2s4 of -17
    given: {a0: 0xc031000000000000}
    run: fcvtp.fd2s4 a0, ->t
    expect:
    - {t: [0xfffffffffffffff8 ignoring 0x7], flags: invalid}
    - {t: [0x0 ignoring 0x7], flags: invalid}
    - {t: [0xfffffffffffffff8 ignoring 0x7], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7], flags: overflow inexact}
  - name: fs2s4 of -8, 7
    given: {a0: 0xc1000000, a1: 0x40e00000}
    run: fcvtp.fs2s4 a0, ->t; fcvtp.fs2s4 a1, ->t
    expect: {t: [7, -8]}
  - name: fs2s2 of -5
    given: {a0: 0xc0a00000}
    run: fcvtp.fs2s2 a0, ->t
    expect:
    - {t: [0xfffffffffffffffe ignoring 0x1], flags: invalid}
    - {t: [0x0 ignoring 0x1], flags: invalid}
    - {t: [0xfffffffffffffffe ignoring 0x1], flags: overflow inexact}
    - {t: [0x0 ignoring 0x1], flags: overflow inexact}
  - name: fd2s2 of -2, 1
    given: {a0: 0xc000000000000000, a1: 0x3ff0000000000000}
    run: fcvtp.fd2s2 a0, ->t; fcvtp.fd2s2 a1, ->t
    expect: {t: [1, -2]}
  - name: fd2s1 of 1
    given: {a0: 0x3ff0000000000000}
    run: fcvtp.fd2s1 a0, ->t
    expect:
    - {t: [-1], flags: invalid}
    - {t: [0], flags: invalid}
    - {t: [-1], flags: overflow inexact}
    - {t: [0], flags: overflow inexact}
  - name: fd2s1 of -3
    given: {a0: 0xc008000000000000}
    run: fcvtp.fd2s1 a0, ->t
    expect:
    - {t: [-1], flags: invalid}
    - {t: [0], flags: invalid}
    - {t: [-1], flags: overflow inexact}
    - {t: [0], flags: overflow inexact}
  - name: fs2s1 of -1, 0
    given: {a0: 0xbf800000}
    run: fcvtp.fs2s1 a0, ->t; fcvtp.fs2s1 a1, ->t
    expect: {t: [0, -1]}
