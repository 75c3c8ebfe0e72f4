id: PTO-AVS-SYS-ACRC-PLACE-001
summary: "ACRC: placement"
instruction: ACRC
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
breaks: in-system-bundle
given: {ring: 2}
expect: {fault: BundleControl, ring: 1}
cases:
- name: in a standard bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; acrc 2
- name: in a floating bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; acrc 2
- name: in a system bundle
  breaks: no-service-request
  run: BSTART.SYS FALL; acrc 2
  expect: {fault: ServiceRequest, ring: 0}
- name: in an element bundle
  run: BSTART.VEC TADD, U32; acrc 2
- name: in a memory bundle
  run: BSTART.TLOAD U32; acrc 2
- name: in a matrix bundle
  run: BSTART.TMATMUL S8; acrc 2
- name: after a compressed start
  breaks: no-service-request
  run: C.BSTART.SYS FALL; acrc 2
  expect: {fault: ServiceRequest, ring: 0}
- name: after a header
  breaks: no-service-request
  run: BSTART.SYS FALL; B.CATR aq; acrc 2
  expect: {fault: ServiceRequest, ring: 0}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: acrc 2
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; acrc 2
