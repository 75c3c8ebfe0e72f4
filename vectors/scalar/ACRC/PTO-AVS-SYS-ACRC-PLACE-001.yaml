id: PTO-AVS-SYS-ACRC-PLACE-001
summary: Where ACRC may stand
instruction: ACRC
origin: avs fill, with the model's results
given: {ring: 2}
cases:
- rule: ACRC may stand in a system bundle
  breaks: no-service-request
  expect: {fault: ServiceRequest, ring: 0}
  cases:
  - name: in a system bundle
    run: BSTART.SYS FALL; acrc 0
  - name: after a compressed start
    run: C.BSTART.SYS FALL; acrc 0
  - name: after a header
    run: BSTART.SYS FALL; B.CATR aq; acrc 0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl, ring: 1}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    run: acrc 0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    run: BSTART.SYS FALL; BSTOP; acrc 0
  - name: in a standard bundle
    breaks: in-system-bundle
    run: BSTART.SYS FALL; BSTART.STD FALL; acrc 0
  - name: in a floating bundle
    breaks: in-system-bundle
    run: BSTART.SYS FALL; BSTART.FP FALL; acrc 0
  - name: in an element bundle
    breaks: in-system-bundle
    run: BSTART.VEC TADD, U32; acrc 0
  - name: in a memory bundle
    breaks: in-system-bundle
    run: BSTART.TLOAD U32; acrc 0
  - name: in a matrix bundle
    breaks: in-system-bundle
    run: BSTART.TMATMUL S8; acrc 0
