id: PTO-AVS-SCALAR-REM-TOTALITY-001
summary: "REM: quotients, totality, routing, readiness"
instruction: REM
origin: avs fill, with the model's results
run: rem a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x55d020e6079852c4, a1: 0xb65e1}
    expect: {a2: 0x684a1}
  - name: positive by negative
    given: {a0: 0x6fa69c16125cc7da, a1: 0xfffffffffff6cc7e}
    expect: {a2: 0x4bcdc}
  - name: negative by positive
    given: {a0: 0xbd92983693166899, a1: 0xd955f}
    expect: {a2: 0xfffffffffff2d861}
  - name: negative by negative
    given: {a0: 0xad1c7b719adb8816, a1: 0xfffffffffff32a9f}
    expect: {a2: 0xfffffffffff6443d}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: -1}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 1}
  - name: "-3 by 7"
    given: {a0: -3, a1: 7}
    expect: {a2: -3}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 0}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 0}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: 0}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: 0}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: -1}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 1}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x7fffffffffffffff}
  - name: the smallest by 1
    given: {a0: 0x8000000000000000, a1: 1}
    expect: {a2: 0}
  - name: the smallest by 3
    given: {a0: 0x8000000000000000, a1: 3}
    expect: {a2: -2}
  - name: a wide divisor
    given: {a0: 0x591d0cc95564690f, a1: 0x682c8155348c}
    expect: {a2: 0x32aaf57042b3}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  cases:
  - name: 0 by 0
    expect: {a2: 0}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 7}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0x7fffffffffffffff}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7e077b2f05bfcb59], u: [28, 29, 30, 0x7c58]}
    run: rem t#4, u#4, ->u
    expect: {u: [0x7be1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x7fcf], u: [28, 29, 30, 0x1fac9e558e137032]}
    run: rem u#4, t#4, ->t
    expect: {t: [0x4055, 24, 25, 26]}
  - name: U to U
    given: {u: [0xace3ff7c34b51e32, 0x73a9]}
    run: rem u#1, u#2, ->u
    expect: {u: [0xffffffffffffc45d, 0xace3ff7c34b51e32, 0x73a9]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x6f00, 30, 31]}
    run: rem t#1, u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0xb72789c2b147dd1b, 25, 26, 27], u: [28, 29, 30]}
    run: rem t#1, u#4, ->a0
