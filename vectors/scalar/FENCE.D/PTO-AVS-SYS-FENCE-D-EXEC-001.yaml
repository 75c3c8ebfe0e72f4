id: PTO-AVS-SYS-FENCE-D-EXEC-001
summary: "FENCE.D: fences"
instruction: FENCE.D
origin: avs fill, with the model's results
run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 3, 3; sc.d zero, [zero], ->a0
expect: {a0: 1}
cases:
- rule: A fence drops the reservation, so the store that follows fails
  cases:
  - name: masks 3 and 3
  - name: masks 1 and 2
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 1, 2; sc.d zero, [zero], ->a0
  - name: masks 2 and 1
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 2, 1; sc.d zero, [zero], ->a0
  - name: masks 4 and 4
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 4, 4; sc.d zero, [zero], ->a0
  - name: masks 7 and 7
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 7, 7; sc.d zero, [zero], ->a0
  - name: in ring 1
    given: {ring: 1}
  - name: in ring 2
    given: {ring: 2}
- rule: A load after the fence sees a store before it
  cases:
  - name: a store and a load
    run: BSTART.SYS FALL; addi zero, 0x400, ->s0; sdi s0, [s0, 0]; fence.d 3, 3; ldi [s0, 0], ->s1
    expect: {s0: 0x400, s1: 0x400, memory: {0x401: 04}}
