id: PTO-AVS-SCALAR-SYS-FENCE-TOTALITY-001
summary: "FENCE.D: fences, empty masks"
instruction: FENCE.D
origin: avs fill, with the model's results
run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 3, 3; sc.d zero, [zero], ->a0
expect: {a0: 1}
cases:
- rule: A fence drops the reservation, so the store that follows fails
  cases:
  - name: masks 3 and 3
  - name: masks 2 and 1
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 2, 1; sc.d zero, [zero], ->a0
  - name: in ring 1
    given: {ring: 1}
- rule: With an empty mask it is still a fence, and drops the reservation
  run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 0, 0; sc.d zero, [zero], ->a0
  cases:
  - name: masks 0 and 0
  - name: in ring 1, for empty-masks
    given: {ring: 1}
