id: PTO-AVS-SYS-FENCE-D-ZERO-001
summary: "FENCE.D: empty masks"
instruction: FENCE.D
origin: avs fill, with the model's results
run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 0, 0; sc.d zero, [zero], ->a0
expect: {a0: 1}
cases:
- rule: With an empty mask it is still a fence, and drops the reservation
  cases:
  - name: masks 0 and 0
  - name: masks 0 and 3
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 0, 3; sc.d zero, [zero], ->a0
  - name: masks 3 and 0
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 3, 0; sc.d zero, [zero], ->a0
  - name: in ring 1
    given: {ring: 1}
  - name: in ring 2
    given: {ring: 2}
- rule: A load after the fence sees a store before it
  cases:
  - name: a store and a load
    run: BSTART.SYS FALL; addi zero, 0x400, ->s0; sdi s0, [s0, 0]; fence.d 0, 0; ldi [s0, 0], ->s1
    expect: {s0: 0x400, s1: 0x400, memory: {0x401: 04}}
