id: AVS-SCALAR-FENCE-D-RULES-001
summary: "FENCE.D: bystanders, every code"
instruction: FENCE.D
origin: avs fill, with the model's results
run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 1, 4; sc.d zero, [zero], ->a0
expect: {a0: 1}
cases:
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {system_registers: {THREAD_PTR: 0x39516bcc393b853, GLOBAL_PTR: 0x2150475f3bcc1f8c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf20f8c4aa4aef0c9, ETEMP_ACR0: 0xa40d191cab3e2b74, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 0, 7; sc.d zero, [zero], ->a0
  - name: turn 1
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 1, 8; sc.d zero, [zero], ->a0
  - name: turn 2
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 2, 9; sc.d zero, [zero], ->a0
  - name: turn 3
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 3, 10; sc.d zero, [zero], ->a0
  - name: turn 4
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 4, 11; sc.d zero, [zero], ->a0
  - name: turn 5
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 5, 12; sc.d zero, [zero], ->a0
  - name: turn 6
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 6, 13; sc.d zero, [zero], ->a0
  - name: turn 7
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 7, 14; sc.d zero, [zero], ->a0
  - name: turn 8
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 8, 15; sc.d zero, [zero], ->a0
  - name: turn 9
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 9, 0; sc.d zero, [zero], ->a0
  - name: turn 10
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 10, 1; sc.d zero, [zero], ->a0
  - name: turn 11
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 11, 2; sc.d zero, [zero], ->a0
  - name: turn 12
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 12, 3; sc.d zero, [zero], ->a0
  - name: turn 13
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 13, 4; sc.d zero, [zero], ->a0
  - name: turn 14
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 14, 5; sc.d zero, [zero], ->a0
  - name: turn 15
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 15, 6; sc.d zero, [zero], ->a0
