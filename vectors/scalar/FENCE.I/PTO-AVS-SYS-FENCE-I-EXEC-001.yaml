id: PTO-AVS-SYS-FENCE-I-EXEC-001
summary: "FENCE.I: fences"
instruction: FENCE.I
origin: avs fill, with the model's results
run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.i; sc.d zero, [zero], ->a0
expect: {a0: 1}
cases:
- rule: A fence drops the reservation, so the store that follows fails
  cases:
  - name: in ring 0
  - name: in ring 1
    given: {ring: 1}
  - name: in ring 2
    given: {ring: 2}
- rule: A load after the fence sees a store before it
  cases:
  - name: a store and a load
    run: BSTART.SYS FALL; addi zero, 0x400, ->s0; sdi s0, [s0, 0]; fence.i; ldi [s0, 0], ->s1
    expect: {s0: 0x400, s1: 0x400, memory: {0x401: 04}}
